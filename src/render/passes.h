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

/* How passes find blending, and leave it. */
static inline void ld_blend_like_paint(void) {
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/* `features` are the frame's, or fewer. With HALO it draws only the light that its edge gives, and
 * with SMOKE only its relief: how near it is. */
bool ld_draw_surface(const ld_drawing *drawing, uint32_t features);
/* Embers and smoke, with these features besides the frame's. Blending is up to the caller. */
bool ld_draw_embers(const ld_drawing *drawing, uint32_t features);
/* The smooth part of the smoke. The relief must be bound, at half size. */
bool ld_draw_sheets(const ld_drawing *drawing, uint32_t features);
bool ld_draw_drops(const ld_drawing *drawing, uint32_t features);
bool ld_draw_grid(const ld_drawing *drawing);

/* What those would be compiled with: the surface, for the logo's first part. */
uint32_t ld_surface_features(const ld_frame *frame, uint32_t features);
uint32_t ld_ember_features(const ld_frame *frame, uint32_t features);
/* Of sheets and of drops. */
uint32_t ld_birth_features(const ld_frame *frame, uint32_t features);
