#include "render/melt.h"

static const float ACROSS = 1, UP = 0; /* For smear.frag. */

/* Only what can be seen of it, so this needs the depth. */
static bool draw_lip(const ld_levels *levels, const ld_drawing *drawing, int between) {
  const ld_frame *frame = drawing->frame;
  const ld_drawing near = ld_drawing_within(drawing, drawing->plan->melting);
  ld_levels_draw_into(levels, &near, LD_LEVEL_LIQUID);
  glBlendFunc(GL_ONE, GL_ZERO);
  if (!ld_draw_surface(drawing, LD_PASS_LIP, frame->features | levels->features)) return false;
  glDisable(GL_BLEND);
  bool drawn =
      ld_levels_cover(levels, &near, LD_PASS_SMEAR, levels->features, LD_LEVEL_LIQUID, between,
                      ACROSS) &&
      ld_levels_cover(levels, &near, LD_PASS_SMEAR, levels->features, between, LD_LEVEL_LIQUID, UP);
  glEnable(GL_BLEND);
  return drawn;
}

bool ld_gather_melt(const ld_levels *levels, const ld_drawing *drawing) {
  int between = drawing->frame->liquid_level + 1;
  ld_levels_clear(levels, drawing, between);
  ld_levels_clear(levels, drawing, LD_LEVEL_LIQUID);
  glClear(GL_DEPTH_BUFFER_BIT);
  if (ld_frame_has_lip(drawing->frame) && !draw_lip(levels, drawing, between)) return false;
  ld_levels_read(levels, between, LD_UNIT_BLURRED); /* Drops look for their roots in it. */
  ld_levels_draw_into(levels, drawing, LD_LEVEL_LIQUID);
  glBlendFunc(GL_ONE, GL_ONE);
  glEnable(GL_DEPTH_TEST);
  glDepthMask(GL_FALSE);
  bool drawn = ld_draw_drops(drawing, levels->features);
  glDepthMask(GL_TRUE);
  glDisable(GL_DEPTH_TEST);
  return drawn;
}

bool ld_draw_melt(const ld_levels *levels, const ld_drawing *drawing, int level) {
  ld_drawing near = ld_drawing_within(drawing, drawing->plan->melting);
  near.area.y0 = 0; /* Drops fall. */
  return ld_levels_cover(levels, &near, LD_PASS_MELT, levels->features, LD_LEVEL_LIQUID, level,
                         level == LD_LEVEL_CANVAS ? 0 : 1);
}

void ld_prepare_melt(const ld_levels *levels, ld_programs *programs, const ld_frame *frame) {
  if (ld_cut_has_lip(frame)) {
    ld_prepare_surface(programs, frame, LD_PASS_LIP, frame->features | levels->features);
    ld_programs_prepare(programs, LD_PASS_SMEAR, levels->features);
  }
  ld_programs_prepare(programs, LD_PASS_DROPS, ld_drop_features(frame, levels->features));
  ld_programs_prepare(programs, LD_PASS_MELT, levels->features);
}
