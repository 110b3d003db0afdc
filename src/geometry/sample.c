#include "geometry/sample.h"

#include "geometry/overlay.h"

enum { COLUMNS = 256 };

/* A triangle, or a column of an overlay's pixels. */
typedef struct {
  uint32_t piece;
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
    entries[starts[column_of(logo, i)]++].piece = i;

  double total = 0;
  for (uint32_t i = 0; i < logo->triangle_count; i++) {
    uint32_t triangle = entries[i].piece;
    vec3s normal = ld_area_normal(ld_logo_corner(logo, triangle, 0)->position,
                                  ld_logo_corner(logo, triangle, 1)->position,
                                  ld_logo_corner(logo, triangle, 2)->position);
    total += sampling == LD_SAMPLING_SMOKE ? ld_smoking_area(logo, normal) : glms_vec3_norm(normal);
    entries[i].area_so_far = (float)total;
  }
}

static void list_columns(ld_image picture, entry *entries) {
  for (int y = 0; y < picture.height; y++)
    for (int x = 0; x < picture.width; x++)
      entries[x].area_so_far += picture.pixels[y * picture.width + x].a ? 1 : 0;
  for (int x = 1; x < picture.width; x++)
    entries[x] = (entry){(uint32_t)x, entries[x - 1].area_so_far + entries[x].area_so_far};
}

static uint32_t piece_at(const entry *entries, uint32_t count, float share) {
  float area = share * entries[count - 1].area_so_far;
  uint32_t low = 0, high = count - 1;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (entries[middle].area_so_far <= area) low = middle + 1;
    else high = middle;
  }
  return entries[low].piece;
}

static int texel(float coordinate, uint32_t wrap, int size) {
  if (wrap == LD_WRAP_REPEAT) coordinate -= floorf(coordinate);
  if (wrap == LD_WRAP_MIRROR) coordinate = fabsf(coordinate - 2 * rintf(coordinate / 2));
  return ld_min((int)(ld_saturate(coordinate) * (float)size), size - 1);
}

/* Linear, with alpha. Squaring is close enough to sRGB for a speck, and the shader undoes it. */
static vec4s colour_at(const ld_logo *logo, uint32_t number, ld_base_material material, vec2s uv) {
  ld_image image = ld_logo_image(logo, number);
  if (!image.pixels) return glms_vec4_one();
  ld_pixel pixel = image.pixels[texel(uv.y, material.wrap[1], image.height) * image.width +
                                texel(uv.x, material.wrap[0], image.width)];
  vec3s srgb = glms_vec3_divs(ld_vec3(pixel.r, pixel.g, pixel.b), 255);
  return glms_vec4(glms_vec3_mul(srgb, srgb), (float)pixel.a / 255);
}

static void colour(ld_vertex *point, ld_base_material material, const ld_logo *logo) {
  vec4s own = colour_at(logo, material.image, material, point->uv);
  vec3s emitted = glms_vec3_mul(
      material.emission, glms_vec3(colour_at(logo, material.emission_image, material, point->uv)));
  for (int i = 0; i < 3; i++)
    point->colour[i] =
        (uint16_t)((float)point->colour[i] * own.raw[i] * (1 - glms_vec3_max(emitted)) +
                   UINT16_MAX * emitted.raw[i]);
  point->colour[3] = material.flags & LD_BASE_COLOURED ? UINT16_MAX : 0;
  bool has_alpha = material.flags & LD_BASE_BLENDED || material.alpha_cutoff > 0;
  point->normal[3] = (int8_t)(INT8_MAX * (has_alpha ? own.w : 1));
}

static ld_base_material material_of(const ld_logo *logo, uint32_t triangle) {
  const ld_part *part = ld_logo_parts(logo);
  while (part->end <= triangle) part++;
  return part->material;
}

/* The nth term of an additive recurrence, with the step in 32-bit fixed point. */
static float evenly(uint32_t n, uint32_t step) { return (float)((n * step) >> 8) / (1 << 24); }

/* The golden ratio's and the plastic number's steps never fall into step. */
static const uint32_t GOLDEN = 0x9e3779b9u, PLASTIC[2] = {0xc13fa9a9u, 0x91e10da5u};

static ld_vertex in_triangle(const ld_logo *logo, uint32_t triangle, uint32_t n) {
  ld_vertex on_base = ld_vertex_mix(ld_logo_corner(logo, triangle, 1),
                                    ld_logo_corner(logo, triangle, 2), evenly(n, PLASTIC[0]));
  return ld_vertex_mix(ld_logo_corner(logo, triangle, 0), &on_base, sqrtf(evenly(n, PLASTIC[1])));
}

/* Tries heights until one is painted. `tries` carries the sequence on from point to point. */
static ld_vertex in_column(const ld_logo *logo, uint32_t x, uint32_t n, uint32_t *tries) {
  ld_image picture = ld_logo_image(logo, 1);
  float y = 0;
  for (int left = 4 * picture.height; left > 0; left--) {
    y = evenly(++*tries, PLASTIC[1]) * (float)picture.height;
    if (picture.pixels[ld_min((int)y, picture.height - 1) * picture.width + (int)x].a) break;
  }
  ld_vertex point = ld_overlay_vertex(picture, (vec2s){{(float)x + evenly(n, PLASTIC[0]), y}});
  point.direction = ld_overlay_direction(logo, glms_vec2(point.position));
  return point;
}

ld_vertex *ld_sample_surface(const ld_logo *logo, uint32_t count, ld_sampling sampling) {
  /* An overlay's triangles also cover the page between its strokes, so its pixels count instead. */
  ld_image overlay = ld_logo_image(logo, logo->flags & LD_LOGO_OVERLAY ? 1 : 0);
  uint32_t pieces = overlay.pixels ? (uint32_t)overlay.width : logo->triangle_count, tries = 0;
  entry *entries = calloc(pieces, sizeof *entries);
  ld_vertex *points = entries ? malloc(count * sizeof *points) : NULL;
  if (points && overlay.pixels) list_columns(overlay, entries);
  else if (points) list_left_to_right(logo, sampling, entries);
  for (uint32_t n = 0; points && n < count; n++) {
    uint32_t step = sampling == LD_SAMPLING_SMOKE ? UINT32_MAX / count : GOLDEN;
    uint32_t piece = piece_at(entries, pieces, evenly(n, step));
    points[n] = overlay.pixels ? in_column(logo, piece, n, &tries) : in_triangle(logo, piece, n);
    colour(&points[n], material_of(logo, overlay.pixels ? 0 : piece), logo);
  }
  free(entries);
  return points;
}
