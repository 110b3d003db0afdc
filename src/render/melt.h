/* What melts is one liquid. The surface near the cut is blurred into a round lip, drops are added
 * to that, and wherever the sum is thick enough it is shaded as hot metal (Blinn, "A generalization
 * of algebraic surface drawing", 1982). */
#pragma once

#include "render/levels.h"

/* Adds up the liquid in its level. It overwrites one of the halo's. */
bool ld_gather_melt(const ld_levels *levels, const ld_drawing *drawing);

/* Draws that on the canvas, or into any other level just its light. Blending is up to the caller.
 */
bool ld_draw_melt(const ld_levels *levels, const ld_drawing *drawing, int level);

/* Starts compiling what that would need. */
void ld_prepare_melt(const ld_levels *levels, ld_programs *programs, const ld_frame *frame);
