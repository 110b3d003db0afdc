/* Turns an outline into a prepared solid: two faces of evenly spread triangles, and a wall. */
#pragma once

#include "geometry/mesh.h"
#include "geometry/outline.h"

/* Fills an empty mesh, centred and sized like a fitted model, with UVs into a picture of `size`
 * pixels. `depth` is in scene units; at 0 there is a front face alone. The outline needs a loop.
 * With `keep_margins`, it is the whole picture that is centred and sized. */
void ld_extrude(const ld_outline *outline, vec2s size, bool keep_margins, float depth,
                ld_material material, ld_mesh *mesh);
