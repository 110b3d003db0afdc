/* Makes any mesh dissolve like the original's: same size, same density, no cracks. */
#pragma once

#include "geometry/mesh.h"

/* Scene units. The presets are tuned to a logo with this diagonal. */
#define LD_LOGO_DIAGONAL 3.75f
/* How far the fitted camera is from a logo's centre. */
#define LD_EYE_DISTANCE 7.0f

/* The turn that stands up a model whose z is up. */
#define LD_Z_TO_Y ((mat3s){{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}})

/* The turn that shows the front of a model of this size, or the face of a flat one. */
mat3s ld_upright(vec3s size, bool z_is_up);
void ld_turn_mesh(ld_mesh *mesh, mat3s turn);

/* Centres a mesh, and scales it to LD_LOGO_DIAGONAL. */
void ld_fit_mesh(ld_mesh *mesh);

/* Splits long edges, and replaces all directions with welded ones. */
void ld_prepare(ld_mesh *mesh);

/* Whether a box is a flat logo and not a solid model. */
bool ld_is_thin(ld_box box);
