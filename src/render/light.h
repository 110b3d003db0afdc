/* Smoke, and the halo. Grains, sheets and drops are added up in a buffer of half floats, where heat
 * can pass 1. That, with the edge's own light, is blurred down a chain of ever smaller levels and
 * up again (Bjorge, "Bandwidth-efficient rendering", 2015). Both are then laid over the surface. */
#pragma once

#include "render/passes.h"

#define LD_LIGHT_LEVELS 9

/* Zero has no memory. Each level is half as wide and high as the one before it. */
typedef struct {
  GLuint textures[LD_LIGHT_LEVELS], framebuffers[LD_LIGHT_LEVELS];
  int width, height;
  uint32_t features; /* EIGHT_BITS, once the driver has refused half floats. */
} ld_light;

/* Draws all of a frame that is not surface into the default framebuffer.
 */
bool ld_draw_light(ld_light *light, const ld_drawing *drawing);

/* Starts compiling what that would need. */
void ld_prepare_light(const ld_light *light, ld_programs *programs, const ld_frame *frame,
                      const ld_parameters *parameters);

void ld_light_destroy(ld_light *light);
