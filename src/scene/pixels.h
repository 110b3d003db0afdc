/* Which pixels of a frame may see a part of the world. They count from the bottom left. */
#pragma once

#include "scene/frame.h"

static inline ld_rect ld_all_pixels(const ld_frame *frame) {
  return (ld_rect){0, 0, frame->width, frame->height};
}

/* The logo's box in the world. */
ld_box ld_world_box(const ld_frame *frame);

/* These two may reach past the frame. */
ld_rect ld_pixels_of_box(const ld_frame *frame, ld_box box);
ld_rect ld_pixels_of_ball(const ld_frame *frame, vec3s centre, float radius);

/* How far a point of the surface may have moved, and all the pixels that it may touch: with the
 * pointer effect or without it. */
float ld_swelling_of(const ld_frame *frame, bool pointed);
ld_rect ld_pixels_of_surface(const ld_frame *frame, bool pointed);

ld_rect ld_pixels_of_surface_near(const ld_frame *frame, vec3s centre, float radius);
