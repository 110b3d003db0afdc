/* Recognises the plain card that a logo was exported on. It changes no pixel. */
#pragma once

#include "geometry/image.h"
#include "geometry/vectors.h"

#include <stdlib.h>

/* The largest difference in any colour channel. */
static inline int ld_colour_distance(ld_pixel a, ld_pixel b) {
  return ld_max(abs(a.r - b.r), ld_max(abs(a.g - b.g), abs(a.b - b.b)));
}

/* A backdrop is an opaque rectangle whose edge is one colour, give or take `noise`. It must be
 * white, unless `any_colour` is set and it fills the image. */
bool ld_find_backdrop(ld_image image, bool any_colour, int noise, ld_pixel *colour);
