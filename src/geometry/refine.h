/* Longest-edge bisection: Rivara, "Algorithms for refining triangular grids" (1984). */
#pragma once

#include "geometry/mesh.h"

/* Splits triangles, keeping their order, until no edge is longer than `longest`. If that would add
 * more than `budget` triangles, edges stay longer. Whether and where an edge is split depends on
 * its two positions alone, so its neighbours agree and no T-junction appears, even at seams. */
void ld_refine(ld_mesh *mesh, float longest, uint32_t budget);
