/* Constrained Delaunay triangulation: Lawson's flips to add a point, and Sloan's, "A fast algorithm
 * for generating constrained Delaunay triangulations" (1993), to force an edge. Points are
 * integers, so every side-of-line test is exact and no input can tangle it. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

#define LD_NO_EDGE UINT32_MAX

typedef struct {
  int32_t x, y;
} ld_grid_point;

/* Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, anticlockwise with y up. */
typedef struct {
  uint32_t origin, twin;
  bool rim; /* Inside is on one side of it and outside on the other. */
} ld_half_edge;

typedef struct {
  LD_LIST(ld_grid_point) points;
  LD_LIST(ld_half_edge) edges;
  ld_index_list leaving; /* For each point, a half-edge that starts there. */
  ld_index_list scratch;
} ld_delaunay;

static inline uint32_t ld_next_edge(uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }

/* An empty square, for points less than `extent` from the origin on each axis; at most 2^24. */
ld_delaunay ld_delaunay_make(int32_t extent);
void ld_delaunay_destroy(ld_delaunay *mesh);

/* Returns the point's number. Add all points before any rim, each near the last if possible. */
uint32_t ld_delaunay_add_point(ld_delaunay *mesh, ld_grid_point point);

/* Joins two points with a rim. Rims must add up to closed loops. One that is crossed bends around
 * the nearest point and stays closed; two on the same edge cancel. */
void ld_delaunay_add_rim(ld_delaunay *mesh, uint32_t from, uint32_t to);

/* For each triangle, whether it lies within an odd number of loops. The caller frees the array. */
bool *ld_delaunay_find_inside(ld_delaunay *mesh);
