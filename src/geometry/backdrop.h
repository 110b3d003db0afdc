/* Recognises the plain backdrop that a logo was exported on. It changes no pixel. */
#pragma once

#include "base/vectors.h"
#include "logo_dissolve.h"

#include <stdlib.h>

/* The largest difference in any colour channel. */
static inline int ld_colour_distance(ld_pixel a, ld_pixel b) {
  return ld_max(abs(a.r - b.r), ld_max(abs(a.g - b.g), abs(a.b - b.b)));
}

/* Zero is no backdrop. */
typedef struct {
  bool exists, drops;
  bool is_noisy; /* It has noise, or the marks of compression. */
  ld_pixel colour;
  int noise; /* Pixels this near its colour belong to it. */
} ld_found_backdrop;

/* A backdrop is an opaque rectangle whose edge is one colour. It must be white, unless it fills a
 * picture that is not a drawing. It drops unless it is to be kept, or the logo needs it to show. */
ld_found_backdrop ld_find_backdrop(ld_image image, const ld_picture_options *options);

/* The box of what lies on the backdrop, if that surrounds it; or else of all that is visible. */
ld_rect ld_content_of(ld_image image, ld_found_backdrop backdrop);
