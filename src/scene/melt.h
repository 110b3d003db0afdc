/* How a logo that drips slumps, how large its liquid is, and how many drops it has. */
#pragma once

#include "scene/frame.h"

/* Fills in what bends the surface and the cut, in a look that has its sparseness and its widths. */
void ld_set_slump(ld_look *look, float drips, float wordiness);

/* Fills in the liquid of a frame that has its features and its dustiness. Each step of `shed`
 * coarsens it. */
void ld_set_melt(ld_frame *frame, float drips, int shed);
