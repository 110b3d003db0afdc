/* The original's cut, in which noise breaks the surface into grains. Its steps can be shown one by
 * one. */
#include "effects/effect.h"

static void shade(const ld_drawing *drawing, ld_features has, ld_program_key *program) {
  if (has.ragged) return;
  ld_view view = drawing->frame->parameters.view;
  LD_DEFINE(program, STEP_VIEW, view != LD_VIEW_FINAL);
  LD_DEFINE(program, NOISE_VIEW, view == LD_VIEW_NOISE);
  LD_DEFINE(program, CUTOUT_VIEW, view == LD_VIEW_CUTOUT);
  /* A plain front reads no noise, and so needs the lesser source. */
  ld_append(&program->fragment,
            has.noise_volume || !has.pointer ? GRAINS_VOLUME_GLSL : GRAINS_SIMPLEX_GLSL);
  if (ld_frame_crumbles(drawing->frame)) ld_append(&program->fragment, GRAINS_CRUMBLE_GLSL);
  ld_append(&program->fragment, GRAINS_CUT_GLSL);
}

const ld_effect_hooks ld_grains_effect = {.shade = shade};
