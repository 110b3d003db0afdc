#include "check.h"
#include "geometry/raycast.h"
#include "meshes.h"
#include "scene/camera.h"

/* cglm's own triangle test, on every triangle. */
static float brute_force(const ld_logo *logo, ld_ray ray) {
  float nearest = INFINITY, distance;
  for (uint32_t i = 0; i < logo->triangle_count; i++)
    if (glms_ray_triangle(ray.origin, ray.direction, ld_logo_corner(logo, i, 0)->position,
                          ld_logo_corner(logo, i, 1)->position,
                          ld_logo_corner(logo, i, 2)->position, &distance))
      nearest = glm_min(nearest, distance);
  return nearest;
}

TEST(the_bvh_agrees_with_brute_force_on_random_rays) {
  int hits = 0, misses = 0;
  for (uint32_t count = 1; count < 3000; count *= 7) {
    ld_logo *logo = finish_logo(make_soup(count, 0.5f), false);
    for (int i = 0; i < 400; i++) {
      ld_ray ray = {random_point(2), random_point(1)};
      if (i % 2) ray.direction = glms_vec3_sub(random_point(1), ray.origin);
      if (i % 5 == 0) ray.direction.x = ray.direction.y = 0;
      float expected = brute_force(logo, ray), actual = ld_raycast(logo, ray);
      CHECK(isinf(expected) == isinf(actual));
      if (!isinf(expected)) CHECK_NEAR(actual, expected, 1e-3 * expected);
      ++*(isinf(expected) ? &misses : &hits);
    }
    free(logo);
  }
  CHECK(hits > 300 && misses > 300);
}

TEST(no_ray_slips_between_the_triangles_of_a_closed_mesh) {
  ld_logo *logo = finish_logo(make_box(ld_vec3(1, 1, 1)), true);
  for (uint32_t i = 0; i < logo->vertex_count; i += 7)
    CHECK_NEAR(ld_raycast(logo, (ld_ray){ld_vec3(0, 0, 0), ld_logo_vertices(logo)[i].position}), 1,
               1e-4);
  free(logo);
}

TEST(a_pick_returns_the_point_that_was_projected_under_float) {
  ld_logo *logo = finish_logo(make_box(ld_vec3(1.5f, 0.5f, 0.1f)), false);
  for (int round = 0; round < 100; round++) {
    mat4s model =
        ld_model_matrix(&(ld_parameters){0}, glms_vec2_zero(), true, random_between(0, 100));
    mat4s camera = ld_original_camera(random_between(0.5f, 4));
    bool on_face = round % 2;
    vec3s local = ld_vec3(random_between(-1.4f, 1.4f), on_face ? 0.3f : 1.2f, on_face ? 0.1f : 0);
    vec3s world = glms_mat4_mulv3(model, local, 1);
    vec3s seen = glms_project(world, camera, (vec4s){{0, 0, 1, 1}});
    ld_hit hit = ld_pick(logo, model, camera, (vec2s){{seen.x, 1 - seen.y}});
    CHECK(hit.on_surface == on_face);
    CHECK_NEAR(glms_vec3_distance(glms_vec3_make(hit.point), world), 0, 1e-3);
  }
  free(logo);
}
