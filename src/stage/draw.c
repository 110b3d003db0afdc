/* From a stage to pixels: scene, frame, plan, renderer. */
#include "render/renderer.h"
#include "scene/compose.h"
#include "stage/stage.h"

/* A 4K screen's pixels, and a side that every WebGL2 phone can draw. */
static const float MOST_PIXELS = 3840 * 2160, LONGEST_SIDE = 4096;

static bool can_draw(const ld_stage *stage) {
  const ld_placement *placement = &stage->scene.placement;
  return stage->scene.logo && placement->width > 0 && placement->height > 0 &&
         stage->error.code == LD_OK;
}

static bool is_resting(const ld_stage *stage) { return stage->posed || !ld_stage_is_moving(stage); }

bool ld_stage_is_visible(const ld_stage *stage) {
  return can_draw(stage) &&
         (stage->posed || stage->scene.placement.visibility != LD_VISIBILITY_NONE);
}

bool ld_stage_has_changed(const ld_stage *stage) { return stage->changed; }

bool ld_stage_frame_size(const ld_stage *stage, int *width, int *height) {
  if (!can_draw(stage)) return false;
  float x = stage->scene.placement.width, y = stage->scene.placement.height;
  float most = glm_min(sqrtf(MOST_PIXELS / (x * y)), LONGEST_SIDE / glm_max(x, y));
  float scale = glm_min(stage->scene.placement.pixel_ratio, most) *
                (is_resting(stage) ? 1 : ld_pace_scale(&stage->pace));
  *width = ld_max((int)rintf(x * scale), 1);
  *height = ld_max((int)rintf(y * scale), 1);
  return true;
}

/* Compiles the effect while the first, whole frame is being looked at. */
static void warm_up(ld_stage *stage, ld_renderer *renderer, const ld_frame *frame) {
  if (stage->warmed_up || stage->scene.placement.reduced_motion) return;
  stage->warmed_up = true;
  ld_renderer_warm_up(renderer, frame,
                      stage->scene.parameters.mode == LD_MODE_PROGRESS ? LD_WITH_PROGRESS
                                                                       : LD_WITH_POINTER);
}

ld_rect ld_stage_draw(ld_stage *stage, ld_renderer *renderer) {
  int width, height;
  if (!ld_stage_frame_size(stage, &width, &height)) return LD_EMPTY_RECT;
  if (is_resting(stage)) stage->pace = (ld_pace){0};
  ld_frame frame = ld_compose(&stage->scene, stage->posed ? &stage->pose : NULL, width, height,
                              stage->scene.placement.height);
  if (width != stage->width || height != stage->height || frame.logo != stage->drawn_logo)
    ld_stage_invalidate(stage);
  stage->width = width;
  stage->height = height;
  stage->drawn_logo = frame.logo;
  stage->changed = false;

  ld_plan plan = ld_plan_frame(&stage->canvas, &frame);
  if (ld_rect_is_empty(plan.dirty)) return LD_EMPTY_RECT;
  if (!ld_renderer_draw(renderer, &frame, &plan, &stage->assets, &stage->error)) {
    ld_scene_raise(&stage->scene, LD_EVENT_FAILED);
    return LD_EMPTY_RECT;
  }
  warm_up(stage, renderer, &frame);
  return plan.dirty;
}

ld_result ld_stage_draw_pose(ld_stage *stage, ld_renderer *renderer, const ld_pose *pose, int width,
                             int height, ld_error *error) {
  float css_height = (float)height / stage->scene.placement.pixel_ratio;
  ld_frame frame = ld_compose(&stage->scene, pose, width, height, css_height);
  ld_plan plan = ld_plan_frame(&(ld_canvas){0}, &frame);
  return ld_renderer_draw(renderer, &frame, &plan, &stage->assets, error) ? LD_OK : error->code;
}

void ld_stage_invalidate(ld_stage *stage) {
  stage->canvas.known = false;
  stage->changed = true;
}

void ld_stage_unload(ld_stage *stage) {
  ld_assets_unload(&stage->assets);
  ld_stage_invalidate(stage);
}
