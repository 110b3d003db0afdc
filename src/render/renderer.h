/* Runs a list of passes, in the bottom left of the default framebuffer. It opens no window, keeps
 * no time, and knows no effect. */
#pragma once

#include "render/assets.h"
#include "scene/frame.h"
#include "scene/pass.h"

/* Returns false after an error. */
bool ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                      ld_assets *assets, ld_error *error);

/* Starts compiling all that drawing them would, so that a hover does not wait. */
void ld_renderer_prepare(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes);
