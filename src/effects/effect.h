/* What an effect is. Each is one C file here, one folder of shaders/effects and one LD_EFFECT row
 * of the table. It makes no GL call, and keeps nothing from frame to frame: it reads a frame, and
 * adds passes to a list. docs/adding-an-effect.md builds one. */
#pragma once

#include "effects/uniforms.h"
#include "scene/pass.h"
#include "scene/pixels.h"
#include "scene/plan.h"
#include "shaders.h"

typedef struct {
  const ld_frame *frame;
  const ld_plan
      *plan; /* No pass may touch the canvas outside its `dirty`, which holds the frame's plume. */
  ld_passes *passes;
} ld_drawing;

/* Any of these may be NULL. They are called for every frame, so each first asks whether its
 * parameters turn it on. */
typedef struct {
  /* How far it strays from the surface, and for how long. */
  ld_extent (*extent)(const ld_parameters *parameters);
  /* Gives GLSL that follows common/field.glsl wherever that is used, and may redefine parts of it.
   */
  const char *(*shape)(const ld_drawing *drawing, ld_program_key *program);
  /* Adds the cut that effects/surface/cut.glsl describes to a program that has these features. */
  void (*shade)(const ld_drawing *drawing, ld_features has, ld_program_key *program);
  /* Adds its own passes, after those of the effects above it in the table. */
  void (*draw)(const ld_drawing *drawing);
  /* Adds passes that add its light to a target, which the bloom then spreads. */
  void (*emit)(const ld_drawing *drawing, ld_target target);
} ld_effect_hooks;

#define LD_EFFECT(name) extern const ld_effect_hooks ld_##name##_effect;
#include "logo_dissolve_table.h"

/* ---- All of them together -------------------------------------------------------------------- */

ld_extent ld_effects_extent(const ld_parameters *parameters);
void ld_effects_shape(const ld_drawing *drawing, ld_program_key *program, ld_sources *shader);
void ld_effects_shade(const ld_drawing *drawing, ld_features has, ld_program_key *program);
void ld_effects_emit(const ld_drawing *drawing, ld_target target);

/* Replaces `passes` by those of a frame. */
void ld_effects_draw(const ld_frame *frame, const ld_plan *plan, ld_passes *passes);
