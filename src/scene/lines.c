#include "scene/lines.h"

#include "geometry/overlay.h"

enum { BANDS = 256 };

static int band_of(const ld_logo *logo, float y) {
  return (int)(ld_saturate((logo->bounds.max.y - y) / ld_box_size(logo->bounds).y) * (BANDS - 1));
}

static void weigh_triangles(const ld_logo *logo, float ink[BANDS]) {
  for (uint32_t i = 0; i < logo->triangle_count; i++) {
    ld_box box = LD_EMPTY_BOX;
    for (uint32_t k = 0; k < 3; k++)
      box = ld_box_include(box, ld_logo_corner(logo, i, k)->position);
    for (int band = band_of(logo, box.max.y); band <= band_of(logo, box.min.y); band++)
      ink[band] += box.max.x - box.min.x;
  }
}

static void weigh_pixels(const ld_logo *logo, float ink[BANDS]) {
  vec3s size = ld_box_size(logo->bounds);
  for (int band = 0; band < BANDS; band++)
    for (int probe = 0; probe < BANDS; probe++) {
      vec2s point = {{logo->bounds.min.x + size.x * (float)probe / BANDS,
                      logo->bounds.max.y - size.y * ((float)band + 0.5f) / (BANDS - 1)}};
      ink[band] += ld_overlay_is_painted(logo, point) ? 1 : 0;
    }
}

vec4s ld_gaps_between_lines(const ld_logo *logo) {
  /* Descenders and the dots of an i lie between lines too, so a gap is where there is little. */
  float ink[BANDS] = {0}, most = 0;
  if (logo->flags & LD_LOGO_OVERLAY) weigh_pixels(logo, ink);
  else if (logo->flags & LD_LOGO_PICTURE) weigh_triangles(logo, ink);
  for (int band = 0; band < BANDS; band++) most = glm_max(most, ink[band]);
  vec4s gaps = glms_vec4_fill(-FLT_MAX);
  for (int band = 0, found = 0, height = 0, thinnest = 0; band < BANDS && found < 4; band++) {
    if (ink[band] <= ink[thinnest]) thinnest = band;
    if (ink[band] < most / 4) continue;
    if (height > BANDS / 20 && ink[thinnest] < most / 16) {
      gaps.raw[found++] =
          logo->bounds.max.y - ld_box_size(logo->bounds).y * ((float)thinnest + 0.5f) / (BANDS - 1);
      height = 0;
    }
    height++;
    thinnest = band;
  }
  return gaps;
}
