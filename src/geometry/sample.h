/* Points spread over a logo's surface, where embers and smoke start. */
#pragma once

#include "geometry/logo.h"

typedef enum {
  LD_SAMPLING_EMBERS, /* By area, so that any leading share is spread evenly too. */
  LD_SAMPLING_DROPS,  /* The same. */
  LD_SAMPLING_SMOKE,  /* By ld_smoking_area, and from left to right, give or take an edge. */
  LD_SAMPLING_COUNT
} ld_sampling;

/* Returns `count` vertices, for free(), or NULL if there is no memory. They are the same every
 * time, and the nth is about as far from the left on every logo. Their colour includes the logo's
 * images, and an alpha of 0 marks one that takes the page's colour. Their opacity is the fourth
 * number of their normal. */
ld_vertex *ld_sample_surface(const ld_logo *logo, uint32_t count, ld_sampling sampling);
