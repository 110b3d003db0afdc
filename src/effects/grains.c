/* The original's cut, in which noise breaks the surface into grains. Its steps can be shown one by
 * one. */
#include "effects/effect.h"

static void shade(const ld_drawing *drawing, ld_features has, ld_program_key *program) {
  if (has.ragged) return;
  ld_view view = drawing->frame->parameters.view;
  LD_DEFINE_IF(program, STEP_VIEW, view != LD_VIEW_FINAL);
  LD_DEFINE_IF(program, MASK_VIEW, view == LD_VIEW_MASK);
  LD_DEFINE_IF(program, NOISE_VIEW, view == LD_VIEW_NOISE);
  LD_DEFINE_IF(program, CUTOUT_VIEW, view == LD_VIEW_CUTOUT);
  if (!has.noise_volume) ld_append(&program->fragment, GRAINS_SIMPLEX_GLSL);
  ld_append(&program->fragment, GRAINS_CUT_GLSL);
}

const ld_effect ld_grains_effect = {.shade = shade};
