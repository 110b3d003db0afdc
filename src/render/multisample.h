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
} ld_multisample;

/* Binds it, having grown it to at least this size. */
bool ld_multisample_bind(ld_multisample *target, int width, int height, ld_error *error);

/* Moves a rectangle to the same place in the default framebuffer, and binds that for drawing.
 * `repeatable` costs a little, and gives the same bits every time. */
void ld_multisample_resolve(const ld_multisample *target, ld_rect area, bool repeatable);

void ld_multisample_destroy(ld_multisample *target);
