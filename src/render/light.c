#include "render/light.h"

#include "render/melt.h"
#include "scene/plan.h"
#include "scene/smoke.h"

/* How much of the halo comes from each wider level, against the one before it. */
static const float WIDER = 0.68f;

/* The surface has no depth here, so of its faces the brightest counts. */
static bool draw_brightest(const ld_drawing *drawing, ld_pass pass, uint32_t features) {
  glBlendEquation(GL_MAX);
  bool drawn = ld_draw_surface(drawing, pass, features);
  glBlendEquation(GL_FUNC_ADD);
  return drawn;
}

/* Adds the light of the melt, and of an edge that has no lip. */
static bool add_heat(const ld_levels *levels, const ld_drawing *drawing, int level) {
  const ld_frame *frame = drawing->frame;
  glBlendFunc(GL_ONE, GL_ONE);
  if (ld_frame_melts(frame) && !ld_draw_melt(levels, drawing, level)) return false;
  if (!ld_frame_is_cut(frame) || ld_cut_has_lip(frame)) return true;
  ld_levels_draw_into(levels, drawing, level);
  return draw_brightest(drawing, LD_PASS_EDGE, frame->features | levels->features);
}

/* Leaves the halo in level `finest`. */
static bool blur(const ld_levels *levels, const ld_drawing *drawing, int finest, int widest,
                 float share) {
  for (int from = 0, level = finest; level <= widest; from = level++) {
    glDisable(GL_BLEND);
    bool drawn = ld_levels_cover(levels, drawing, LD_PASS_BLUR, 0, from, level, 1);
    glEnable(GL_BLEND);
    if (!drawn || (level == finest && !add_heat(levels, drawing, level))) return false;
  }
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  for (int level = widest - 1; level >= finest; level--) {
    ld_levels_cover(levels, drawing, LD_PASS_BLUR, 0, level + 1, level,
                    WIDER * share + 0.04f * (float)(widest - 1 - level));
    share = 1;
  }
  return true;
}

/* Level 1 is free until the halo, and meanwhile holds what sheets need to know of the logo. They
 * read a little way past where it smokes. */
static bool draw_relief(const ld_levels *levels, const ld_drawing *drawing, ld_rect smoking) {
  const ld_drawing near = ld_drawing_within(drawing, ld_rect_grow(smoking, 128));
  ld_levels_clear(levels, &near, 1);
  bool drawn = draw_brightest(drawing, LD_PASS_RELIEF, 0);
  ld_levels_read(levels, 1, LD_UNIT_BLURRED);
  return drawn;
}

static bool gather_smoke(const ld_levels *levels, const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  ld_rect smoking = frame->smoke.sheets > 0 ? ld_smoking_pixels(frame) : LD_EMPTY_RECT;
  bool has_sheets = !ld_rect_is_empty(smoking);
  if (has_sheets && !draw_relief(levels, drawing, smoking)) return false;
  ld_levels_clear(levels, drawing, 0);
  glBlendFunc(GL_ONE, GL_ONE);
  return ld_draw_embers(drawing, LD_WITH_GATHERED | levels->features) &&
         (!has_sheets || ld_draw_sheets(drawing, smoking, levels->features));
}

/* On a dark page light only brightens the surface, and so never dulls the hottest of its edge. A
 * melt has no need of that, since its lip is drawn later. */
static bool only_brightens(const ld_look *look) {
  return !look->keeps_colour && look->paleness == 0 && look->sag == 0;
}

/* Light that only brightens would be lost on a bright surface, so smoke darkens that first. A
 * morph's would soot the logo that it is forming. */
static bool casts_shadow(const ld_frame *frame) {
  return only_brightens(&frame->uniforms.look) && !(frame->features & LD_WITH_MORPH);
}

static bool draw_shadow(const ld_levels *levels, const ld_drawing *drawing) {
  /* On a page that the canvas paints, the end of the surface's area would show. */
  const ld_drawing surface = ld_drawing_within(
      drawing, drawing->frame->page.a > 0 ? drawing->area : drawing->plan->surface);
  glBlendFuncSeparate(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  return ld_levels_cover(levels, &surface, LD_PASS_SHADOW, levels->features, 0, LD_LEVEL_CANVAS, 0);
}

/* Lays the dust, and the halo from level `finest`, over the surface and the page. */
static bool lay_over(const ld_levels *levels, const ld_drawing *drawing, int finest) {
  const ld_frame *frame = drawing->frame;
  if (frame->smoke.copies && casts_shadow(frame) && !draw_shadow(levels, drawing)) return false;
  bool brightens = only_brightens(&frame->uniforms.look);
  uint32_t features = levels->features | (frame->halo > 0 ? LD_WITH_HALO : 0);
  ld_levels_read(levels, 0, LD_UNIT_DUST);
  glBlendFuncSeparate(GL_ONE, brightens ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
  return ld_levels_cover(levels, drawing, LD_PASS_LIGHT, features, finest, LD_LEVEL_CANVAS, 0);
}

bool ld_draw_light(ld_levels *levels, const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  ld_levels_fit(levels, frame);
  /* The widest level fades in as the halo grows, so that its size has no steps. */
  int widest = 2;
  while (widest + 1 < LD_LEVEL_END && (float)(4 << widest) < frame->halo) widest++;
  float share = ld_saturate(frame->halo / (float)(2 << widest) - 1);
  int finest = widest > 4 ? 2 : 1;

  bool melts = ld_frame_melts(frame);
  bool drawn = (!melts || ld_gather_melt(levels, drawing)) && gather_smoke(levels, drawing) &&
               (frame->halo == 0 || blur(levels, drawing, finest, widest, share)) &&
               lay_over(levels, drawing, finest);
  ld_blend_like_paint();
  return drawn && (!melts || ld_draw_melt(levels, drawing, LD_LEVEL_CANVAS));
}

void ld_prepare_light(const ld_levels *levels, ld_programs *programs, const ld_frame *frame,
                      const ld_parameters *parameters) {
  bool blooms = parameters->bloom > 0;
  if (!blooms && !ld_smokes(parameters)) return;
  ld_programs_prepare(programs, LD_PASS_LIGHT, levels->features | (blooms ? LD_WITH_HALO : 0));
  if (parameters->smoke > 0)
    ld_programs_prepare(
        programs, LD_PASS_EMBERS,
        ld_ember_features(frame, levels->features | LD_WITH_GATHERED | LD_WITH_SMOKE));
  if (parameters->smoke > 0 && casts_shadow(frame))
    ld_programs_prepare(programs, LD_PASS_SHADOW, levels->features);
  if (ld_sheets_of(frame, parameters) > 0) {
    ld_prepare_surface(programs, frame, LD_PASS_RELIEF, 0);
    ld_programs_prepare(programs, LD_PASS_SHEETS, ld_sheet_features(frame, levels->features));
  }
  if (blooms) ld_programs_prepare(programs, LD_PASS_BLUR, 0);
  if (parameters->drips > 0) ld_prepare_melt(levels, programs, frame);
  if (blooms && !ld_cut_has_lip(frame))
    ld_prepare_surface(programs, frame, LD_PASS_EDGE, frame->features | levels->features);
}
