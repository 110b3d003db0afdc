/* Points spread over a logo's surface by area, where embers start. */
#pragma once

#include "geometry/logo.h"

/* Returns `count` vertices, for free(), or NULL if there is no memory. Their colour includes the
 * logo's images. An alpha of 0
 * marks one that takes the page's colour. They are the same every time, any leading share of them
 * is spread evenly, and the nth is about as far from the left on every logo. */
ld_vertex *ld_sample_surface(const ld_logo *logo, uint32_t count);
