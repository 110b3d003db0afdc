/* From a stage to pixels: scene, frame, plan, renderer. */
#include "base/error.h"
#include "effects/effect.h"
#include "render/renderer.h"
#include "scene/shot.h"
#include "stage/stage.h"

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

ld_shot ld_stage_next_shot(const ld_stage *stage) {
  return ld_shot_of(&stage->scene, stage->posed ? &stage->pose : NULL);
}

float ld_stage_bleed(const ld_stage *stage) {
  ld_shot shot = ld_stage_next_shot(stage);
  return ld_shot_layout(&shot).bleed;
}

ld_hit ld_stage_pick(const ld_stage *stage, float x, float y) {
  ld_shot shot = ld_stage_next_shot(stage);
  return ld_shot_pick(&shot, (vec2s){{x, y}});
}

bool ld_stage_frame_size(const ld_stage *stage, int *width, int *height) {
  if (!can_draw(stage)) return false;
  const ld_scene *scene = &stage->scene;
  float bleed = ld_stage_bleed(stage), x = scene->placement.width + 2 * bleed,
        y = scene->placement.height + 2 * bleed;
  float most = glm_min(sqrtf(LD_MOST_PIXELS / (x * y)), LD_LONGEST_SIDE / glm_max(x, y));
  /* An overlay must be as sharp as what it covers. */
  bool keeps_pixels = is_resting(stage) || scene->logo->flags & LD_LOGO_OVERLAY;
  float scale = glm_min(scene->placement.pixel_ratio, most) *
                (keeps_pixels ? 1 : ld_pace_scale(&stage->pace));
  if (scene->placement.fixed_pixels) scale = scene->placement.pixel_ratio;
  *width = ld_max((int)rintf(x * scale), 1);
  *height = ld_max((int)rintf(y * scale), 1);
  return true;
}

ld_frame ld_stage_next_frame(const ld_stage *stage, int width, int height) {
  ld_shot shot = ld_stage_next_shot(stage);
  ld_layout layout = ld_shot_layout(&shot);
  layout.tier = shot.posed ? 0 : ld_max(stage->pace.tier, shot.scene.placement.handheld);
  return ld_shot_frame(&shot, &layout, width, height);
}

bool ld_stage_is_blank(const ld_stage *stage) {
  int width, height;
  return stage->scene.placement.underlay != LD_UNDERLAY_NONE &&
         ld_stage_frame_size(stage, &width, &height) &&
         ld_stage_next_frame(stage, width, height).blank;
}

static bool render(ld_stage *stage, ld_renderer *renderer, const ld_frame *frame,
                   const ld_plan *plan, ld_error *error) {
  ld_passes passes;
  ld_frame layer = *frame;
  do {
    ld_effects_draw(&layer, plan, &passes);
    if (!ld_renderer_draw(renderer, &layer, &passes, &stage->assets, error)) return false;
  } while (ld_frame_next_layer(&layer));
  return true;
}

ld_rect ld_stage_draw(ld_stage *stage, ld_renderer *renderer) {
  int width, height;
  if (!ld_stage_frame_size(stage, &width, &height)) return LD_EMPTY_RECT;
  ld_renderer_memory *memory = ld_renderer_memory_of(renderer);
  if (is_resting(stage)) ld_pace_rest(&stage->pace);
  ld_pace_share(&stage->pace, &memory->tier);
  ld_frame frame = ld_stage_next_frame(stage, width, height);
  if (frame.whole == stage->disturbed)
    ld_scene_raise(&stage->scene, frame.whole ? LD_EVENT_WHOLE : LD_EVENT_DISTURBED);
  if (width != stage->width) ld_scene_raise(&stage->scene, LD_EVENT_RESHAPED);
  /* Once it has healed it is drawn afresh, since frames in motion may have been rounded otherwise.
   */
  if (width != stage->width || height != stage->height || frame.logo != stage->drawn_logo ||
      (frame.whole && stage->disturbed) || frame.blank)
    ld_stage_invalidate(stage);
  stage->disturbed = !frame.whole;
  stage->width = width;
  stage->height = height;
  stage->drawn_logo = frame.logo;
  stage->hole = frame.hole;
  stage->changed = false;
  if (frame.blank) return LD_EMPTY_RECT;

  if (memory->keeps != stage || frame.is_tiled) stage->canvas.kept = LD_EMPTY_RECT;
  if (memory->keeps != stage) stage->canvas.sources = 0;
  ld_plan plan = ld_plan_frame(&stage->canvas, &frame);
  if (ld_rect_is_empty(plan.dirty)) {
    if (!plan.keeps_sources) stage->canvas.sources = 0;
    return LD_EMPTY_RECT;
  }
  if (!render(stage, renderer, &frame, &plan, &stage->error)) {
    /* With no error it lacked a shader after all, and is drawn again when that has come. */
    if (stage->error.code != LD_OK) ld_scene_raise(&stage->scene, LD_EVENT_FAILED);
    stage->prepared = false;
    ld_stage_invalidate(stage);
    return LD_EMPTY_RECT;
  }
  memory->keeps = stage;
  return plan.dirty;
}

ld_result ld_stage_draw_pose(ld_stage *stage, ld_renderer *renderer, const ld_pose *pose, int width,
                             int height, ld_error *error) {
  error->code = LD_OK;
  if (!stage->scene.logo) return ld_fail(error, LD_ERROR_EMPTY, "has no logo to draw"), error->code;
  vec2s size =
      glms_vec2_divs((vec2s){{(float)width, (float)height}}, stage->scene.placement.pixel_ratio);
  ld_shot shot = pose ? ld_shot_of(&stage->scene, pose) : ld_stage_next_shot(stage);
  ld_layout layout = ld_layout_for_picture(&shot.scene, shot.pose.time, size);
  ld_frame frame = ld_shot_frame(&shot, &layout, width, height);
  if (ld_frame_readiness(renderer, &frame, error) == LD_FETCHING)
    return error->code
               ? error->code
               : (ld_fail(error, LD_ERROR_NETWORK, "has yet to get its shaders"), error->code);
  ld_plan plan = ld_plan_frame(&(ld_canvas){0}, &frame);
  return render(stage, renderer, &frame, &plan, error) ? LD_OK : error->code;
}

void ld_stage_invalidate(ld_stage *stage) {
  stage->canvas.known = false;
  stage->changed = true;
}

void ld_stage_unload(ld_stage *stage) {
  stage->prepared = false;
  ld_assets_unload(&stage->assets);
  ld_stage_invalidate(stage);
}
