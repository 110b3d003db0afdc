/* Draws frames, with 4x multisampling, into the bottom left of the context's own framebuffer. It
 * opens no window and keeps no time. */
#pragma once

#include "render/model.h"
#include "scene/triage.h"

/* The images that an element's attributes name, by ld_texture_unit. */
#define LD_PAGE_TEXTURES 3

/* What a frame is drawn from. `next` is NULL but on a journey. */
typedef struct {
  ld_model *current, *next;
  ld_texture textures[LD_PAGE_TEXTURES];
} ld_assets;

/* Zero is ready for use in any current context. */
typedef struct {
  ld_programs programs;
  GLuint uniforms, sorted_indices, noise_map;
  GLuint framebuffer, colour, depth;
  int width, height;
  ld_texture white;
} ld_renderer;

/* Sets the largest frame that will be drawn. */
void ld_renderer_resize(ld_renderer *renderer, int width, int height);

/* Replaces the plan's dirty rectangle, and touches no other pixel. */
void ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_plan *plan,
                      ld_assets *assets);

/* Starts compiling what a frame would need with `more` features, so that a hover does not wait. */
void ld_renderer_warm_up(ld_renderer *renderer, const ld_frame *frame, uint32_t more);

void ld_renderer_destroy(ld_renderer *renderer);
