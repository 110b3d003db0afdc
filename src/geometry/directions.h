/* Directions to inflate along: Thürmer and Wüthrich, "Computing Vertex Normals from Polygonal
 * Facets" (1998). Weighting by angle makes them independent of how faces were triangulated. */
#pragma once

#include "geometry/mesh.h"

/* For each vertex, the first one at the same position. The caller frees the array. */
uint32_t *ld_weld(const ld_mesh *mesh);

/* Fills in every direction that is zero. Vertices at one position get the same one, so a mesh
 * does not crack at its hard edges and seams as it swells. Lighting normals are left alone.
 * It also finds whether the mesh is closed, and then makes it face outward. */
void ld_fill_directions(ld_mesh *mesh);
