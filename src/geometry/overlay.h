/* The matte of a picture that must be drawn again pixel for pixel. Its own alpha gives its outline,
 * so the shape is only a loose, smooth cover for whatever is visible. */
#pragma once

#include "geometry/matte.h"

/* Also gives clear pixels the nearest colour, and leaves them clear. */
ld_matte ld_overlay_matte_make(ld_image image);
