/* A bounding volume hierarchy over triangles sorted along a Morton curve: Lauterbach and others,
 * "Fast BVH Construction on GPUs" (2009). It builds in linear time, and never changes. */
#pragma once

#include "geometry/mesh.h"

/* No path from the root is longer: 30 bits of Morton code, then halving. */
#define LD_BVH_MAX_DEPTH 64

/* A leaf holds `count` entries of the order from `first`. A branch has a count of 0: one child is
 * the node after it, and the other is node `first`. */
typedef struct {
  ld_box box;
  uint32_t first, count;
} ld_bvh_node;

typedef struct {
  LD_LIST(ld_bvh_node) nodes;
  uint32_t *order; /* Triangle numbers, as the leaves list them. */
} ld_bvh;

/* The mesh must have a triangle. */
ld_bvh ld_bvh_make(const ld_mesh *mesh);
void ld_bvh_destroy(ld_bvh *bvh);
