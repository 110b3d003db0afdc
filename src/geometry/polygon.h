/* Ear clipping: Meisters, "Polygons Have Ears" (1975). */
#pragma once

#include "geometry/mesh.h"

/* Adds exactly `count` - 2 triangles over a roughly flat polygon of the mesh's vertices. It may be
 * concave or reach a hole through a slit. */
void ld_mesh_add_polygon(ld_mesh *mesh, const uint32_t *corners, uint32_t count);
