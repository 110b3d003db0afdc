/* Turns an outline into a prepared solid: two faces of evenly spread triangles, and a wall. */
#pragma once

#include "geometry/mesh.h"
#include "geometry/outline.h"

/* Fills an empty mesh, centred and sized like a fitted model, with UVs into a picture of `size`
 * pixels. `depth` and `bevel` are in scene units. With no depth there is a front face alone, and
 * there must be no bevel. The outline needs a loop. */
void ld_extrude(const ld_outline *outline, vec2s size, float depth, float bevel,
                ld_base_material material, ld_mesh *mesh);
