/* A plain logo to draw effects on. */
#pragma once

#include "pictures.h"

static ld_pixel picture[PIXELS], other[PIXELS];
static ld_renderer *renderer;

/* Frees the image. */
static inline ld_logo *traced(ld_image image, float bevel, bool coloured) {
  ld_picture_options options = {
      .backdrop = LD_BACKDROP_KEEP, .depth = 0.1f, .bevel = bevel, .takes_ink = !coloured};
  ld_logo *logo;
  ld_error error;
  CHECK(ld_import_picture(image, &options, &logo, &error) == LD_OK);
  free(image.pixels);
  return logo;
}

/* From a picture of 240 columns. Its left half is red and its right half blue, unless it takes the
 * ink, which is white. */
static inline ld_stage *slab_with(ld_parameters parameters, bool coloured, int rows) {
  ld_image image = {LD_NEW(ld_pixel, (size_t)240 * (size_t)rows), 240, rows};
  for (int i = 0; i < 240 * rows; i++)
    image.pixels[i] = i % 240 < 120 ? (ld_pixel){220, 0, 0, 255} : (ld_pixel){0, 0, 220, 255};
  return stage_with(traced(image, parameters.bevel, coloured), parameters);
}

/* A bar of 3.7 by 0.6 units, 85 pixels to each. */
static inline ld_stage *bar_with(ld_parameters parameters, bool coloured) {
  return slab_with(parameters, coloured, 40);
}

/* Two such bars, one above the other, as the lines of a headline are. */
static inline ld_stage *two_lines_with(ld_parameters parameters) {
  ld_image image = {LD_NEW(ld_pixel, (size_t)240 * 96), 240, 96};
  for (int i = 0; i < 240 * 96; i++)
    image.pixels[i] = (ld_pixel){255, 255, 255, i / 240 < 44 || i / 240 >= 52 ? 255 : 0};
  return stage_with(traced(image, 0, false), parameters);
}

static inline void look(ld_stage *stage, ld_pixel *pixels) {
  if (!renderer) open_window(), renderer = ld_renderer_make();
  ld_stage_invalidate(stage);
  ld_stage_draw(stage, renderer);
  CHECK(ld_stage_error(stage)->code == LD_OK);
  read_window(pixels);
}

static inline void draw(ld_parameters parameters, bool coloured, ld_pose pose, ld_pixel *pixels) {
  ld_stage *stage = bar_with(parameters, coloured);
  ld_stage_pose(stage, &pose);
  look(stage, pixels);
  ld_stage_destroy(stage);
}

static inline void wait_for(ld_stage *stage, float seconds) {
  for (int frame = 0; frame < (int)(seconds * 60); frame++) ld_stage_advance(stage, 1 / 60.0f);
}

static inline ld_pixel at(const ld_pixel *pixels, float x, float y) {
  return pixels[(int)((1 - y) * HEIGHT) * WIDTH + (int)(x * WIDTH)];
}

static inline bool is_above_the_bar(int index) { return index / WIDTH > HEIGHT / 2 + 30; }
