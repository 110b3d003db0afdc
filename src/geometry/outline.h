/* Follows the edges of a matte to a fraction of a pixel (marching squares), thins the points out
 * (Douglas and Peucker, 1973), and restores the corners that pixels had rounded. */
#pragma once

#include "base/memory.h"
#include "base/vectors.h"
#include "geometry/matte.h"

typedef LD_LIST(vec2s) ld_point_list;

/* Closed loops, filled by the even-odd rule, in the picture's pixels from its top left corner. */
typedef struct {
  ld_point_list points;
  ld_index_list loop_ends;
} ld_outline;

/* Stops and returns false once there are more than `max_points`. Destroy it either way. */
bool ld_outline_make(const ld_matte *matte, uint32_t max_points, ld_outline *outline);
void ld_outline_destroy(ld_outline *outline);
