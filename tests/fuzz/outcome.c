#include "geometry/raycast.h"
#include "geometry/sample.h"
#include "target.h"

#include <assert.h>

void check_outcome(ld_logo *logo, const ld_error *error) {
  if (!logo) {
    assert(error->code != LD_OK && error->message);
    return;
  }
  assert(logo->triangle_count > 0);
  assert(ld_logo_parts(logo)[logo->part_count - 1].end == logo->triangle_count);
  for (uint32_t i = 0; i < logo->triangle_count * 3; i++)
    assert(ld_logo_indices(logo)[i] < logo->vertex_count);
  assert(ld_raycast(logo, (ld_ray){ld_vec3(0.1f, 0.2f, 9), ld_vec3(0, 0, -1)}) >= 0);

  static ld_pixel pixel;
  static ld_image images[LD_MAX_IMAGES] = {{&pixel, 1, 1}};
  free(ld_sample_surface(logo, images, 16));
  free(logo);
}
