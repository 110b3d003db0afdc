/* The passes of a frame, one file each. They draw into whatever framebuffer and scissor are set,
 * with the frame's uniforms in place, and return false after an error. */
#pragma once

#include "render/assets.h"
#include "render/programs.h"

typedef struct {
  const ld_frame *frame;
  ld_assets *assets;
  ld_programs *programs;
  ld_error *error;
} ld_drawing;

/* `features` are the frame's, or fewer. */
bool ld_draw_surface(const ld_drawing *drawing, uint32_t features);
bool ld_draw_embers(const ld_drawing *drawing);
bool ld_draw_grid(const ld_drawing *drawing);

/* Starts compiling what the surface would need with these features. */
void ld_prepare_surface(ld_programs *programs, const ld_frame *frame, uint32_t features);
