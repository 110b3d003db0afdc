#include "geometry/raycast.h"
#include "geometry/sample.h"
#include "target.h"

#include <assert.h>

/* The BVH must find what trying every triangle finds. The ray aims at the first one, so that most
 * hit. */
static void check_raycast(const ld_logo *logo) {
  vec3s target = {0};
  for (uint32_t k = 0; k < 3; k++)
    target = glms_vec3_muladds(ld_logo_corner(logo, 0, k)->position, 1.0f / 3, target);
  vec3s away =
      glms_vec3_scale(ld_vec3(0.3f, 0.2f, 1), glms_vec3_max(ld_box_size(logo->bounds)) * 2);
  ld_ray ray = {glms_vec3_add(target, away), glms_vec3_negate(away)};
  float found = ld_raycast(logo, ray);
  bool is_real = found == INFINITY;
  for (uint32_t i = 0; i < logo->triangle_count; i++)
    is_real |= ld_raycast_triangle(logo, i, ray) == found;
  assert(is_real);

  /* Rounding can make a hit on a sliver fall outside its own box, so only a sound triangle must be
   * hit. */
  vec3s normal =
      ld_area_normal(ld_logo_corner(logo, 0, 0)->position, ld_logo_corner(logo, 0, 1)->position,
                     ld_logo_corner(logo, 0, 2)->position);
  float size = glms_vec3_norm(away) + glms_vec3_norm(target);
  if (size > 1e-6f && size < 1e6f &&
      fabsf(glms_vec3_dot(normal, away)) > 1e-6f * size * size * size)
    assert(found <= 1.01f);
}

void check_outcome(ld_result result, ld_logo *logo, const ld_error *error) {
  assert((result == LD_OK) == (logo != NULL));
  if (!logo) {
    assert(error->code == result && error->message[0]);
    return;
  }
  assert(logo->triangle_count > 0);
  assert(ld_logo_parts(logo)[logo->part_count - 1].end == logo->triangle_count);
  for (uint32_t i = 0; i < logo->part_count; i++)
    assert(ld_logo_parts(logo)[i].material.image <= LD_MAX_IMAGES);
  for (uint32_t i = 0; i < logo->triangle_count * 3; i++)
    assert(ld_logo_indices(logo)[i] < logo->vertex_count);
  check_raycast(logo);

  /* One image, however many the model names. */
  ld_logo_add_image(&logo, (ld_image){&(ld_pixel){0}, 1, 1});
  free(ld_sample_surface(logo, 16, LD_SAMPLING_EMBERS));
  free(ld_sample_surface(logo, 16, LD_SAMPLING_SMOKE));
  ld_logo_destroy(logo);
}
