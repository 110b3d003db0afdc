/* Shares a frame out between the canvas and an underlay, which shows the logo at rest. The underlay
 * keeps all that the effect does not reach, and the canvas draws the surface only in its hole. */
#pragma once

#include "scene/frame.h"
#include "scene/layout.h"

/* Call last, when the rest of the frame is known. */
void ld_set_hole(ld_frame *frame, const ld_layout *layout, float progress);
