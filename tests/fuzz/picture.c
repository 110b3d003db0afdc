/* The tracer's fuzz target. An input is a width, some options, and then a byte for each pixel. */
#include "../unit/meshes.h"
#include "geometry/bevel.h"
#include "geometry/knockout.h"
#include "target.h"

#include <assert.h>

enum { KIND = 3, KEEP = 4, ON_WHITE = 8, DEPTH_SHIFT = 4, BEVEL_SHIFT = 6 };

/* A solid takes a hundred times as long as its outline, so a quick target makes one of few inputs.
 */
#ifndef SOLIDS_AMONG
#define SOLIDS_AMONG 1
#endif

static void check_outline(ld_image image, const ld_picture_options *options) {
  if (options->tinted) ld_open_knockouts(image);
  ld_matte matte = ld_matte_make(image, ld_find_backdrop(image, options));
  ld_outline outline;
  ld_outline_make(&matte, 9999, &outline);
  vec2s size = {{(float)image.width, (float)image.height}};
  for (uint32_t i = 0; i < outline.points.count; i++) {
    vec2s point = outline.points.items[i];
    assert(point.x > -5 && point.y > -5 && point.x < size.x + 5 && point.y < size.y + 5);
  }
  ld_bevel bevel =
      ld_bevel_make(options->bevel > 0 ? &outline : &(ld_outline){0}, size, 8 * options->bevel, 2);
  for (uint32_t i = 0; i < bevel.rays.count; i++)
    assert(bevel.rays.items[i].length >= 0 && bevel.rays.items[i].length <= 1.001f * bevel.width);
  ld_bevel_destroy(&bevel);
  ld_outline_destroy(&outline);
  free(matte.coverage);
}

static void check_solid(ld_image image, const ld_picture_options *options) {
  ld_error error;
  ld_logo *logo;
  ld_result result = ld_import_picture(image, options, &logo, &error);
  assert(!logo || options->depth == 0 || options->kind == LD_PICTURE_KIND_OVERLAY ||
         is_closed(logo));
  check_outcome(result, logo, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 2 || data[0] == 0 || size - 2 < data[0]) return 0;
  ld_image image = {.width = data[0], .height = (int)((size - 2) / data[0])};
  image.pixels = LD_NEW(ld_pixel, size);
  for (int i = 0; i < image.width * image.height; i++) {
    uint8_t level = data[2 + i], grey = (uint8_t)(255 - level);
    image.pixels[i] = data[1] & ON_WHITE ? (ld_pixel){grey, grey, 255, 255}
                      : level % 4 == 3   ? (ld_pixel){255, 255, 255, level}
                                         : (ld_pixel){grey, 9, 9, level};
  }
  ld_picture_options options = {.depth = (float)(data[1] >> DEPTH_SHIFT & 3) / 10,
                                .bevel = (float)(data[1] >> BEVEL_SHIFT) / 12,
                                .kind = (ld_picture_kind)((data[1] & KIND) % 3),
                                .tinted = size % 2,
                                .backdrop = data[1] & KEEP ? LD_BACKDROP_KEEP : LD_BACKDROP_AUTO};
  ld_rect content = ld_picture_content(image, &options);
  assert(content.x0 >= 0 && content.y0 >= 0 && content.x1 <= image.width &&
         content.y1 <= image.height);
  uint32_t hash = 0;
  for (size_t i = 0; i < size; i++) hash = (hash + data[i]) * 0x9e3779b1u;
  ((hash >> 16) % SOLIDS_AMONG ? check_outline : check_solid)(image, &options);
  free(image.pixels);
  return 0;
}
