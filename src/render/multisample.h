/* The multisampled framebuffer in which surfaces are drawn. A window with multisampling of its own
 * would resolve all its pixels on every frame. */
#pragma once

#include "logo_dissolve.h"

#include <GLES3/gl3.h>

/* Zero has no memory. */
typedef struct {
  GLuint framebuffers[2]; /* The multisampled one, and the one that it is resolved into. */
  GLuint buffers[3];
  int width, height;
  int proven; /* The most pixels that the driver has been seen to give. */
} ld_multisample;

/* Binds it, having grown it to at least this size. */
bool ld_multisample_bind(ld_multisample *target, int width, int height, ld_error *error);

/* Merges the samples of a rectangle, and keeps its picture. `repeatable` costs a little, and gives
 * the same bits every time. */
void ld_multisample_resolve(const ld_multisample *target, ld_rect area, bool repeatable);

/* Copies a rectangle of that picture to the same place in the framebuffer that is bound. */
void ld_multisample_show(const ld_multisample *target, ld_rect area);

void ld_multisample_destroy(ld_multisample *target);
