/* An overlay is a picture that must be drawn again pixel for pixel. It is not traced: it lies on a
 * flat grid, and its own alpha gives its outline. The whole picture, margins and all, has a fitted
 * logo's diagonal, and the grid covers only what is visible of it. */
#pragma once

#include "geometry/logo.h"

/* The vertex at a place in the picture, in pixels from its top left. */
ld_vertex ld_overlay_vertex(ld_image picture, vec2s pixel);

/* Whether an overlay shows anything at this point of its plane. */
bool ld_overlay_is_painted(const ld_logo *logo, vec2s point);

/* Where dust leaves that point for: to the front, and near an outline also outward, as from a
 * solid. */
vec3s ld_overlay_direction(const ld_logo *logo, vec2s point);
