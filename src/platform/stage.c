#include "platform/stage.h"

#include "platform/window.h"
#include "scene/compose.h"

/* A 4K screen's pixels, and a side that every WebGL2 phone can draw. */
static const float MOST_PIXELS = 3840 * 2160, LONGEST_SIDE = 4096;

ld_stage *ld_stage_make(void) { return LD_NEW(ld_stage, 1); }

void ld_stage_destroy(ld_stage *stage) {
  ld_model_destroy(stage->assets.current);
  ld_model_destroy(stage->assets.next);
  for (int i = 0; i < LD_PAGE_TEXTURES; i++)
    ld_texture_replace(&stage->assets.textures[i], (ld_image){0});
  ld_triage_reset(&stage->triage);
  free(stage);
}

void ld_stage_invalidate(ld_stage *stage) {
  ld_triage_reset(&stage->triage);
  stage->stale = true;
}

void ld_stage_unload(ld_stage *stage) {
  ld_model_unload(stage->assets.current);
  ld_model_unload(stage->assets.next);
  for (int i = 0; i < LD_PAGE_TEXTURES; i++) ld_texture_unload(&stage->assets.textures[i]);
  ld_stage_invalidate(stage);
}

static void replace_current(ld_assets *assets, ld_model *model) {
  ld_model_destroy(assets->current);
  assets->current = model;
  assets->next = NULL;
}

void ld_stage_show(ld_stage *stage, ld_model *model, float seconds) {
  ld_assets *assets = &stage->assets;
  /* A journey that is cut short ends with whichever logo was on show. */
  if (assets->next && stage->scene.journey.value > 0.5f) {
    ld_scene_show(&stage->scene, assets->next->logo, 0);
    replace_current(assets, assets->next);
  }
  ld_model_destroy(assets->next);
  ld_scene_show(&stage->scene, model->logo, seconds);
  if (stage->scene.next_logo) assets->next = model;
  else replace_current(assets, model);
  stage->warmed_up = false;
  ld_stage_invalidate(stage);
}

unsigned ld_stage_advance(ld_stage *stage, float seconds) {
  if (!ld_scene_is_moving(&stage->scene)) return 0;
  unsigned events = ld_scene_advance(&stage->scene, seconds);
  if (events & LD_JOURNEY_ENDED) replace_current(&stage->assets, stage->assets.next);
  ld_pace_note_frame(&stage->pace, seconds);
  stage->posed = false;
  stage->stale = true;
  return events;
}

bool ld_stage_needs_paint(const ld_stage *stage) {
  const ld_surroundings *around = &stage->scene.surroundings;
  return stage->stale && stage->scene.logo && around->visibility != LD_OFF_SCREEN &&
         around->size.x > 0 && around->size.y > 0;
}

static float pixels_per_css_pixel(const ld_stage *stage) {
  vec2s size = stage->scene.surroundings.size;
  float most =
      glm_min(sqrtf(MOST_PIXELS / (size.x * size.y)), LONGEST_SIDE / glm_max(size.x, size.y));
  return glm_min(stage->scene.surroundings.pixel_ratio, most) * ld_pace_scale(&stage->pace);
}

/* Compiles the effect while the first, whole frame is being looked at. */
static void warm_up(ld_stage *stage, const ld_frame *frame) {
  if (stage->warmed_up || stage->scene.surroundings.reduced_motion) return;
  stage->warmed_up = true;
  ld_renderer_warm_up(ld_window_renderer(), frame,
                      stage->scene.parameters.mode == LD_MODE_PROGRESS ? LD_PROGRESS : LD_POINTER);
}

void ld_stage_paint(ld_stage *stage) {
  const ld_scene *scene = &stage->scene;
  vec2s size = scene->surroundings.size;
  if (!scene->logo || size.x <= 0 || size.y <= 0) return;
  bool resting = stage->posed || !ld_scene_is_moving(scene);
  if (resting) stage->pace = (ld_pace){0};
  float scale = pixels_per_css_pixel(stage);
  int width = ld_max((int)rintf(size.x * scale), 1), height = ld_max((int)rintf(size.y * scale), 1);
  ld_frame frame = ld_compose(scene, stage->posed ? &stage->pose : NULL, width, height, size.y);

  bool cleared = ld_window_fit(width, height, stage->owns_window) && stage->owns_window;
  if (cleared || width != stage->width || height != stage->height ||
      frame.logo != stage->drawn_logo)
    ld_triage_reset(&stage->triage);
  stage->width = width;
  stage->height = height;
  stage->drawn_logo = frame.logo;
  stage->stale = false;

  ld_plan plan = ld_triage_plan(&stage->triage, &frame);
  if (ld_rect_is_empty(plan.dirty)) return;
  ld_renderer_draw(ld_window_renderer(), &frame, &plan, &stage->assets);
  ld_shell_present(stage, width, height, plan.dirty.left, plan.dirty.bottom, plan.dirty.right,
                   plan.dirty.top);
  warm_up(stage, &frame);
}

void ld_stage_paint_aside(ld_stage *stage, const ld_pose *pose, int width, int height) {
  float css_height = (float)height / stage->scene.surroundings.pixel_ratio;
  ld_frame frame = ld_compose(&stage->scene, pose, width, height, css_height);
  ld_triage triage = {0};
  ld_plan plan = ld_triage_plan(&triage, &frame);
  ld_window_fit(width, height, true);
  ld_renderer_draw(ld_window_renderer(), &frame, &plan, &stage->assets);
  ld_triage_reset(&triage);
}
