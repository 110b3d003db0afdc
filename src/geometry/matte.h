/* Splits a picture into shape and paint. A pixel at the rim is faint because the shape covers only
 * part of it; a pixel in a shadow is faint because the paint is. Coverage is therefore alpha
 * relative to the strongest alpha nearby, and only next to clear pixels. */
#pragma once

#include "geometry/image.h"

#include <stdbool.h>

/* Clear pixels on each side of the coverage, so that no outline leaves it. */
#define LD_MATTE_BORDER 4

typedef enum {
  LD_DROP_WHITE = 1, /* Remove a plain white backdrop. */
  LD_DROP_ANY = 2,   /* Remove one of any colour, if the picture has no alpha. */
  LD_LOSSY = 4,      /* The backdrop has compression noise. */
} ld_matte_option;

typedef struct {
  uint8_t *coverage; /* 255 is inside. The caller frees it. */
  int width, height; /* With the border. */
  bool translucent;  /* Some of the paint is. */
} ld_matte;

/* Also rewrites the image as paint alone: the rim and all outside it take the nearest colour from
 * well inside, so no amount of filtering brings a fringe. */
ld_matte ld_matte_make(ld_image image, unsigned options);
