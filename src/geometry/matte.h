/* Splits a picture into shape and paint. A pixel at the rim is faint because the shape covers only
 * part of it; a pixel in a shadow is faint because the paint is. Coverage is therefore alpha
 * relative to the strongest alpha nearby, and only next to clear pixels. */
#pragma once

#include "geometry/backdrop.h"

/* Clear pixels on each side of the coverage, so that no outline leaves it. */
#define LD_MATTE_BORDER 4

typedef struct {
  uint8_t *coverage; /* 255 is inside. The caller frees it. */
  int width, height; /* With the border. */
  bool keyed;        /* It leaves out a backdrop. */
} ld_matte;

/* Also rewrites the image as paint alone: the rim and all outside it take the nearest colour from
 * well inside, so no amount of filtering brings a fringe. */
ld_matte ld_matte_make(ld_image image, ld_found_backdrop backdrop);
