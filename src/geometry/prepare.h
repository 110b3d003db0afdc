/* Makes any mesh dissolve like the original's: same size, same density, no cracks. */
#pragma once

#include "geometry/mesh.h"

/* Scene units. The presets are tuned to a logo with this diagonal. */
#define LD_LOGO_DIAGONAL 3.75f
/* How far the fitted camera is from a logo's centre. */
#define LD_EYE_DISTANCE 7.0f

/* Centres a mesh, scales it to LD_LOGO_DIAGONAL, and turns a flat one to face along z. */
void ld_fit_mesh(ld_mesh *mesh);

/* Splits long edges, and replaces all directions with welded ones. */
void ld_prepare(ld_mesh *mesh);

/* Whether a box is a flat logo and not a solid model. */
bool ld_is_thin(ld_box box);
