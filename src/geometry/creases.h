/* A bevel for models. It moves no surface: each face gets a rim, whose normals turn to meet those
 * of the next face, so that a crease catches the light as a rounded one does. */
#pragma once

#include "geometry/mesh.h"

/* A rim is `width` wide, or less on a face too narrow for that. Call ld_prepare afterwards. */
void ld_round_creases(ld_mesh *mesh, float width);
