/* Passes and programs that several effects start from. */
#pragma once

#include "effects/effect.h"

/* Adds common/field.glsl, and all that reshapes it, to one of a program's shaders. Call
 * ld_define_field for the program as well. */
void ld_add_field(const ld_drawing *drawing, ld_program_key *program, ld_sources *shader);
void ld_define_field(ld_program_key *program, ld_features has);

/* For ld_extent: where dust may be that spreads this far, and has the wind for this long. */
vec4s ld_downwind(const ld_parameters *p, float spread, float seconds);

/* A fragment shader over the frame's plume, which reads `input` by common/filter.glsl. It
 * lacks its main(). */
ld_pass ld_screen_pass(const ld_drawing *drawing, ld_target input, ld_target target);

/* Particles add up in this where there is smoke or bloom, and effects/light.c lays it over the
 * canvas. The second function clears it the first time in a frame. */
static inline ld_target ld_light_of(const ld_frame *frame) {
  return (ld_target){"light", frame->light_mip};
}
ld_target ld_light_target(const ld_drawing *drawing);

/* A vertex shader with the field, particles/particle.glsl and particles/birth.glsl. It lacks its
 * main().
 */
ld_program_key ld_particle_program(const ld_drawing *drawing);

/* A logo keeps one set of samples of each kind, so all that draw LD_SAMPLING_EMBERS ask for this
 * many. */
enum { LD_MOST_EMBERS = 50000 };

/* Points with that shader, as soft specks and sparks. It also lacks its geometry. */
ld_pass ld_particle_pass(const ld_drawing *drawing);
