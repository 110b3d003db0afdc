/* Draws a pass's geometry, with the program that it needs. */
#pragma once

#include "render/assets.h"
#include "render/noise.h"
#include "render/programs.h"
#include "scene/frame.h"

/* What one frame is drawn with. */
typedef struct {
  const ld_frame *frame;
  ld_assets *assets;
  ld_programs *programs;
  ld_noise_textures *noise;
  ld_error *error;
} ld_context;

/* Into whatever target is set. Returns false after an error. */
bool ld_draw_geometry(const ld_context *context, const ld_pass *pass);

/* Each program that it would use, counting from 0. Returns false past the last. */
bool ld_program_of(const ld_frame *frame, const ld_pass *pass, uint32_t index, ld_program_key *key);
