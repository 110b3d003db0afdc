/* The part of a frame that may have dust, smoke or bloom in it. They fade out towards its sides,
 * and no pass spends a pixel beyond them. */
#pragma once

#include "scene/frame.h"

/* The part of the world that dust, or the pieces of a post effect, may come from. */
ld_box ld_cut_of(const ld_frame *frame);

/* Call it last: it reads the frame's motion. */
void ld_set_plume(ld_frame *frame, const ld_extent *extent);
