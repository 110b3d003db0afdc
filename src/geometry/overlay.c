#include "geometry/overlay.h"

#include "base/error.h"
#include "base/rect.h"
#include "geometry/prepare.h"

#include <string.h>

static const float CELL = LD_LOGO_DIAGONAL / 72; /* Scene units. */
enum { SMALLEST_CELL = 4 };                      /* Pixels. */
/* Clear pixels around the paint, so that the grid's own edge never shows. */
enum { MARGIN = 2 };

static float units_per_pixel(ld_image picture) {
  return LD_LOGO_DIAGONAL / glms_vec2_norm((vec2s){{(float)picture.width, (float)picture.height}});
}

ld_vertex ld_overlay_vertex(ld_image picture, vec2s pixel) {
  vec2s size = {{(float)picture.width, (float)picture.height}};
  float scale = units_per_pixel(picture);
  ld_vertex vertex =
      ld_vertex_at(ld_vec3((pixel.x - size.x / 2) * scale, (size.y / 2 - pixel.y) * scale, 0));
  vertex.direction = ld_vec3(0, 0, 1);
  vertex.uv = glms_vec2_div(pixel, size);
  return vertex;
}

bool ld_overlay_is_painted(const ld_logo *logo, vec2s point) {
  ld_image picture = ld_logo_image(logo, 1);
  float scale = units_per_pixel(picture), x = (float)picture.width / 2 + point.x / scale,
        y = (float)picture.height / 2 - point.y / scale;
  return x >= 0 && y >= 0 && x < (float)picture.width && y < (float)picture.height &&
         picture.pixels[(int)y * picture.width + (int)x].a;
}

vec3s ld_overlay_direction(const ld_logo *logo, vec2s point) {
  vec2s outward = glms_vec2_zero();
  for (int probe = 0; probe < 4; probe++) {
    vec2s way = {{probe & 1 ? 1 : -1, probe & 2 ? 1 : -1}};
    if (!ld_overlay_is_painted(logo, glms_vec2_muladds(way, CELL / 2, point)))
      outward = glms_vec2_add(outward, way);
  }
  return ld_unit(ld_vec3(outward.x, outward.y, 2));
}

/* Filtering mixes a clear pixel's colour into its neighbours', so it takes theirs. */
static ld_pixel colour_beside(ld_image picture, int x, int y) {
  const ld_pixel *own = &picture.pixels[y * picture.width + x];
  const ld_pixel *left = own - (x > 0), *above = y > 0 ? own - picture.width : left;
  const ld_pixel *right = own + (x + 1 < picture.width);
  const ld_pixel *below = y + 1 < picture.height ? own + picture.width : own;
  ld_pixel colour = right->a ? *right : below->a ? *below : above->a || x == 0 ? *above : *left;
  colour.a = 0;
  return colour;
}

/* Colours the clear pixels. Gives the box of the others, and how many solid ones they make. */
static ld_rect colour_clear_pixels(ld_image picture, float *painted) {
  ld_rect box = LD_EMPTY_RECT;
  uint64_t alpha = 0;
  for (int y = 0; y < picture.height; y++) {
    ld_pixel *row = &picture.pixels[(size_t)y * (size_t)picture.width];
    ld_rect span = {picture.width, y, 0, y + 1};
    for (int x = 0; x < picture.width; x++) {
      alpha += row[x].a;
      if (row[x].a) span = (ld_rect){ld_min(span.x0, x), y, x + 1, y + 1};
      else row[x] = colour_beside(picture, x, y);
    }
    if (!ld_rect_is_empty(span)) box = ld_rect_union(box, span);
  }
  *painted = (float)alpha / 255;
  return box;
}

static void fill_grid(ld_logo *logo, ld_image picture, ld_rect box, uint32_t columns,
                      uint32_t rows) {
  ld_vertex *vertex = (ld_vertex *)ld_logo_vertices(logo);
  uint32_t *index = (uint32_t *)ld_logo_indices(logo);
  for (uint32_t row = 0; row <= rows; row++)
    for (uint32_t column = 0; column <= columns; column++, vertex++) {
      *vertex = ld_overlay_vertex(
          picture, (vec2s){{glm_lerp((float)box.x0, (float)box.x1, (float)column / (float)columns),
                            glm_lerp((float)box.y0, (float)box.y1, (float)row / (float)rows)}});
      /* The rim swells outward too, as that of a solid does. */
      vertex->direction = ld_unit(ld_vec3((float)((column == columns) - (column == 0)),
                                          (float)((row == 0) - (row == rows)), 1));
      logo->bounds = ld_box_include(logo->bounds, vertex->position);
      if (row == rows || column == columns) continue;
      uint32_t top = row * (columns + 1) + column, bottom = top + columns + 1;
      memcpy(index, (uint32_t[]){top, bottom, top + 1, top + 1, bottom, bottom + 1},
             sizeof(uint32_t[6]));
      index += 6;
    }
}

/* One part, and one leaf that holds every triangle. */
static void fill_tables(ld_logo *logo) {
  *(ld_part *)ld_logo_parts(logo) = (ld_part){logo->triangle_count,
                                              {.flags = LD_BASE_BLENDED | LD_BASE_COLOURED,
                                               .image = 1,
                                               .wrap = {LD_WRAP_CLAMP, LD_WRAP_CLAMP}}};
  *(ld_bvh_node *)ld_logo_nodes(logo) = (ld_bvh_node){logo->bounds, 0, logo->triangle_count};
  for (uint32_t i = 0; i < logo->triangle_count; i++) ((uint32_t *)ld_logo_leaf_order(logo))[i] = i;
  glm_vec3_copy(logo->bounds.min.raw, logo->info.min);
  glm_vec3_copy(logo->bounds.max.raw, logo->info.max);
}

ld_result ld_import_overlay(ld_image picture, ld_logo **logo, ld_error *error) {
  float painted, scale = units_per_pixel(picture);
  ld_rect box = ld_rect_intersection(ld_rect_grow(colour_clear_pixels(picture, &painted), MARGIN),
                                     (ld_rect){0, 0, picture.width, picture.height});
  *logo = NULL;
  if (ld_rect_is_empty(box)) {
    free(picture.pixels);
    return ld_fail(error, LD_ERROR_EMPTY, "has nothing visible in it"), error->code;
  }
  float cell = glm_max(CELL, SMALLEST_CELL * scale);
  uint32_t columns = (uint32_t)ceilf((float)(box.x1 - box.x0) * scale / cell),
           rows = (uint32_t)ceilf((float)(box.y1 - box.y0) * scale / cell);
  ld_logo header = {.info.triangles = 2 * columns * rows,
                    .bounds = LD_EMPTY_BOX,
                    .longest_edge = GLM_SQRT2f * cell,
                    .area = painted * scale * scale,
                    .flags = LD_LOGO_OVERLAY | LD_LOGO_FITTED | LD_LOGO_THIN | LD_LOGO_PICTURE,
                    .vertex_count = (columns + 1) * (rows + 1),
                    .triangle_count = 2 * columns * rows,
                    .part_count = 1,
                    .node_count = 1,
                    .image_count = 1};
  const int sides[2] = {picture.width, picture.height};
  size_t mesh_size = ld_logo_mesh_size(&header),
         pixels_size = (size_t)picture.width * (size_t)picture.height * sizeof(ld_pixel);
  header.info.size = (uint32_t)(mesh_size + sizeof sides + pixels_size);

  /* The pixels become the logo where they are, because WebAssembly never gives memory back. */
  char *block = realloc(picture.pixels, header.info.size);
  if (!block) {
    free(picture.pixels);
    return ld_fail_without_memory(error), error->code;
  }
  memmove(block + mesh_size + sizeof sides, block, pixels_size);
  memcpy(block + mesh_size, sides, sizeof sides);
  *logo = memcpy(block, &header, sizeof header);
  fill_grid(*logo, ld_logo_image(*logo, 1), box, columns, rows);
  fill_tables(*logo);
  return LD_OK;
}
