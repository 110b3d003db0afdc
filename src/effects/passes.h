/* Passes and programs that several effects start from. */
#pragma once

#include "effects/effect.h"

/* Adds common/field.glsl, and all that reshapes it, to one of a program's shaders. Call
 * ld_define_field for the program as well. */
void ld_add_field(const ld_drawing *drawing, ld_program_key *program, ld_sources *shader);
void ld_define_field(ld_program_key *program, ld_features has);

/* A fragment shader over the plan's dirty rectangle, which reads `input` by common/filter.glsl. It
 * lacks its main(). */
ld_pass ld_screen_pass(const ld_drawing *drawing, ld_target input, ld_target target);

/* Particles add up in this where there is smoke or bloom, and effects/light.c lays it over the
 * canvas. The function clears it the first time in a frame. */
#define LD_LIGHT ((ld_target){"light"})
ld_target ld_light_target(const ld_drawing *drawing);

/* A vertex shader with the field, common/particle.glsl and common/birth.glsl. It lacks its main().
 */
ld_program_key ld_particle_program(const ld_drawing *drawing);

/* A logo keeps one set of samples of each kind, so all that draw LD_SAMPLING_EMBERS ask for this
 * many. */
enum { LD_MOST_EMBERS = 50000 };

/* Points with that shader, as soft specks and sparks. It also lacks its geometry. */
ld_pass ld_particle_pass(const ld_drawing *drawing);
