#include "geometry/sample.h"

enum { COLUMNS = 256 };

typedef struct {
  uint32_t triangle;
  float area_so_far;
} entry;

static int column_of(const ld_logo *logo, uint32_t triangle) {
  float x = ld_logo_corner(logo, triangle, 0)->position.x - logo->bounds.min.x;
  return (int)(ld_saturate(x / ld_box_size(logo->bounds).x) * (COLUMNS - 1));
}

static void list_left_to_right(const ld_logo *logo, ld_sampling sampling, entry *entries) {
  uint32_t starts[COLUMNS + 1] = {0};
  for (uint32_t i = 0; i < logo->triangle_count; i++) starts[column_of(logo, i) + 1]++;
  for (int column = 0; column < COLUMNS; column++) starts[column + 1] += starts[column];
  for (uint32_t i = 0; i < logo->triangle_count; i++)
    entries[starts[column_of(logo, i)]++].triangle = i;

  double total = 0;
  for (uint32_t i = 0; i < logo->triangle_count; i++) {
    uint32_t triangle = entries[i].triangle;
    vec3s normal = ld_area_normal(ld_logo_corner(logo, triangle, 0)->position,
                                  ld_logo_corner(logo, triangle, 1)->position,
                                  ld_logo_corner(logo, triangle, 2)->position);
    total += sampling == LD_SAMPLING_SMOKE ? ld_smoking_area(logo, normal) : glms_vec3_norm(normal);
    entries[i].area_so_far = (float)total;
  }
}

static uint32_t triangle_at(const entry *entries, uint32_t count, float share) {
  float area = share * entries[count - 1].area_so_far;
  uint32_t low = 0, high = count - 1;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (entries[middle].area_so_far <= area) low = middle + 1;
    else high = middle;
  }
  return entries[low].triangle;
}

static int texel(float coordinate, uint32_t wrap, int size) {
  if (wrap == LD_WRAP_REPEAT) coordinate -= floorf(coordinate);
  if (wrap == LD_WRAP_MIRROR) coordinate = fabsf(coordinate - 2 * rintf(coordinate / 2));
  return ld_min((int)(ld_saturate(coordinate) * (float)size), size - 1);
}

/* Linear, with alpha. Squaring is close enough to sRGB for a speck, and the shader undoes it. */
static vec4s colour_at(const ld_logo *logo, uint32_t number, ld_paint paint, vec2s uv) {
  ld_image image = ld_logo_image(logo, number);
  if (!image.pixels) return glms_vec4_one();
  ld_pixel pixel = image.pixels[texel(uv.y, paint.wrap[1], image.height) * image.width +
                                texel(uv.x, paint.wrap[0], image.width)];
  vec3s srgb = glms_vec3_divs(ld_vec3(pixel.r, pixel.g, pixel.b), 255);
  return glms_vec4(glms_vec3_mul(srgb, srgb), (float)pixel.a / 255);
}

static void colour(ld_vertex *point, ld_paint paint, const ld_logo *logo) {
  vec4s own = colour_at(logo, paint.image, paint, point->uv);
  vec3s emitted = glms_vec3_mul(paint.emission,
                                glms_vec3(colour_at(logo, paint.emission_image, paint, point->uv)));
  for (int i = 0; i < 3; i++)
    point->colour[i] =
        (uint16_t)((float)point->colour[i] * own.raw[i] * (1 - glms_vec3_max(emitted)) +
                   UINT16_MAX * emitted.raw[i]);
  point->colour[3] = paint.flags & LD_PAINT_COLOURED ? UINT16_MAX : 0;
  bool has_alpha = paint.flags & LD_PAINT_BLENDED || paint.alpha_cutoff > 0;
  point->normal[3] = (int8_t)(INT8_MAX * (has_alpha ? own.w : 1));
}

static ld_paint paint_of(const ld_logo *logo, uint32_t triangle) {
  const ld_part *part = ld_logo_parts(logo);
  while (part->end <= triangle) part++;
  return part->paint;
}

/* The nth term of an additive recurrence, with the step in 32-bit fixed point. */
static float evenly(uint32_t n, uint32_t step) { return (float)((n * step) >> 8) / (1 << 24); }

ld_vertex *ld_sample_surface(const ld_logo *logo, uint32_t count, ld_sampling sampling) {
  entry *entries = calloc(logo->triangle_count, sizeof *entries);
  ld_vertex *points = entries ? malloc(count * sizeof *points) : NULL;
  if (points) list_left_to_right(logo, sampling, entries);
  for (uint32_t n = 0; points && n < count; n++) {
    /* The steps are the golden ratio's and the plastic number's, which never fall into step. */
    uint32_t step = sampling == LD_SAMPLING_SMOKE ? UINT32_MAX / count : 0x9e3779b9u;
    uint32_t triangle = triangle_at(entries, logo->triangle_count, evenly(n, step));
    ld_vertex on_base = ld_vertex_mix(ld_logo_corner(logo, triangle, 1),
                                      ld_logo_corner(logo, triangle, 2), evenly(n, 0xc13fa9a9u));
    points[n] =
        ld_vertex_mix(ld_logo_corner(logo, triangle, 0), &on_base, sqrtf(evenly(n, 0x91e10da5u)));
    colour(&points[n], paint_of(logo, triangle), logo);
  }
  free(entries);
  return points;
}
