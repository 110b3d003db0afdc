/* The textures that passes draw into, each made when it is first named. They hold half floats where
 * the driver allows, so that light can pass 1. */
#pragma once

#include "scene/pass.h"

#include <GLES3/gl3.h>

typedef struct ld_target_texture {
  struct ld_target_texture *next;
  ld_target target;
  GLuint texture, framebuffer, depth;
  int width, height;
} ld_target_texture;

/* Zero has no memory. */
typedef struct {
  ld_target_texture *first;
  bool tried_floats, has_eight_bits;
} ld_targets;

/* The pixels that a side of the frame has in a target. */
static inline int ld_side_in(ld_target target, int side) { return ((side - 1) >> target.mip) + 1; }

/* Finds a target's texture, grown to hold a frame of this size. NULL if there is no memory. It may
 * change the framebuffer, and the texture of LD_UNIT_INPUT. */
const ld_target_texture *ld_targets_fit(ld_targets *targets, ld_target target, int width,
                                        int height);

/* It remembers what the driver has refused. */
void ld_targets_destroy(ld_targets *targets);
