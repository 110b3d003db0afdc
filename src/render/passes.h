/* The passes of a frame, one file each. They draw into whatever framebuffer and scissor are set,
 * with the frame's uniforms in place, and return false after an error. */
#pragma once

#include "base/rect.h"
#include "render/assets.h"
#include "render/programs.h"
#include "scene/plan.h"

typedef struct {
  const ld_frame *frame;
  ld_assets *assets;
  ld_programs *programs;
  ld_error *error;
  ld_rect area; /* The pixels of the frame that the levels draw. */
  const ld_plan *plan;
} ld_drawing;

static inline ld_drawing ld_drawing_within(const ld_drawing *drawing, ld_rect area) {
  ld_drawing within = *drawing;
  within.area = area;
  return within;
}

/* How passes find blending, and leave it. */
static inline void ld_blend_like_paint(void) {
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/* `pass` is one of the surface's four, and `features` are the frame's, or fewer. */
bool ld_draw_surface(const ld_drawing *drawing, ld_pass pass, uint32_t features);
/* Embers and smoke, with these features besides the frame's. Blending is up to the caller. */
bool ld_draw_embers(const ld_drawing *drawing, uint32_t features);
/* The smooth part of the smoke, from these pixels. The relief must be bound, at half size. */
bool ld_draw_sheets(const ld_drawing *drawing, ld_rect smoking, uint32_t features);
bool ld_draw_drops(const ld_drawing *drawing, uint32_t features);
bool ld_draw_grid(const ld_drawing *drawing);

/* Starts compiling a pass of the surface. */
void ld_prepare_surface(ld_programs *programs, const ld_frame *frame, ld_pass pass,
                        uint32_t features);

/* What those would be compiled with: the surface, for the logo's first part. */
uint32_t ld_surface_features(const ld_frame *frame, ld_pass pass, uint32_t features);
uint32_t ld_ember_features(const ld_frame *frame, uint32_t features);
uint32_t ld_sheet_features(const ld_frame *frame, uint32_t features);
uint32_t ld_drop_features(const ld_frame *frame, uint32_t features);
