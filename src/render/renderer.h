/* Draws frames into the bottom left of the default framebuffer. It opens no window and keeps no
 * time. */
#pragma once

#include "render/assets.h"
#include "scene/plan.h"

/* Replaces the plan's dirty rectangle, and touches no other pixel. */
bool ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_plan *plan,
                      ld_assets *assets, ld_error *error);

/* Starts compiling what a frame would need, so that a hover does not wait. */
void ld_renderer_warm_up(ld_renderer *renderer, const ld_frame *frame,
                         const ld_parameters *parameters);
