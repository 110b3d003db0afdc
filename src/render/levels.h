/* The buffers in which smoke, the halo and the melt are worked out. They hold half floats where the
 * driver allows, so that heat can pass 1. */
#pragma once

#include "render/passes.h"

/* From 0 up, each level is half as wide and high as the one before it. */
enum {
  LD_LEVEL_CANVAS = -2, /* Only to draw into: the default framebuffer. */
  LD_LEVEL_LIQUID = -1, /* As large as the frame's `liquid_level`, and with depth. */
  LD_LEVEL_END = 9,
  LD_LEVEL_COUNT = LD_LEVEL_END - LD_LEVEL_LIQUID
};

/* Zero has no memory, and the liquid has none until a frame melts. */
typedef struct {
  GLuint textures[LD_LEVEL_COUNT], framebuffers[LD_LEVEL_COUNT], depth;
  int width, height;
  uint32_t features; /* EIGHT_BITS, once the driver has refused half floats. */
} ld_levels;

/* Grows them to hold a frame. */
void ld_levels_fit(ld_levels *levels, const ld_frame *frame);

void ld_levels_read(const ld_levels *levels, int level, ld_texture_unit unit);
void ld_levels_draw_into(const ld_levels *levels, const ld_drawing *drawing, int level);
/* Also draws into it. */
void ld_levels_clear(const ld_levels *levels, const ld_drawing *drawing, int level);

/* Covers level `to` with a pass that reads level `from`. The pass says what `weight` means. */
bool ld_levels_cover(const ld_levels *levels, const ld_drawing *drawing, ld_pass pass,
                     uint32_t features, int from, int to, float weight);

void ld_levels_destroy(ld_levels *levels);
