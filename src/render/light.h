/* Smoke, and the halo. Grains and sheets are added up in level 0. That, with the light of the edge
 * or the melt, is blurred down the levels and up again (Bjorge, "Bandwidth-efficient rendering",
 * 2015). Both are then laid over the surface. */
#pragma once

#include "render/levels.h"

/* Draws all of a frame that is not surface into the default framebuffer. */
bool ld_draw_light(ld_levels *levels, const ld_drawing *drawing);

/* Starts compiling what that would need. */
void ld_prepare_light(const ld_levels *levels, ld_programs *programs, const ld_frame *frame,
                      const ld_parameters *parameters);
