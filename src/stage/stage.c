/* What can be done to a stage. Its scene does the thinking: this keeps the assets and the picture
 * in step with it. */
#include "stage/stage.h"

#include "effects/effect.h"
#include "scene/layout.h"
#include "scene/timeline.h"
#include "scene/traits.h"

ld_stage *ld_stage_make(void) {
  ld_stage *stage = calloc(1, sizeof *stage);
  if (!stage) return NULL;
  stage->scene.ink = (ld_colour){1, 1, 1, 1};
  ld_stage_configure(stage, &(ld_parameters){0});
  ld_stage_place(stage, &(ld_placement){0});
  return stage;
}

void ld_stage_destroy(ld_stage *stage) {
  if (!stage) return;
  ld_logo_asset_replace(&stage->assets.current, NULL);
  ld_logo_asset_replace(&stage->assets.next, NULL);
  for (int slot = 0; slot < LD_SLOT_COUNT; slot++)
    ld_image_asset_replace(&stage->assets.images[slot], (ld_image){0});
  free(stage);
}

/* Starts any change that replaces a pose. */
static ld_scene *change(ld_stage *stage) {
  stage->posed = false;
  stage->changed = true;
  return &stage->scene;
}

/* Spells out what one parameter means for others, so that no effect need ask about both. */
static ld_parameters in_force(const ld_parameters *parameters) {
  ld_parameters p = ld_parameters_resolve(parameters);
  if (p.edge_color.a < 0 && p.ember_color == LD_EMBER_COLOR_EDGE)
    p.ember_color = LD_EMBER_COLOR_SOURCE;
  if (ld_is_post(&p)) {
    p.smoke = p.drips = p.embers = p.bloom = 0;
    p.effect_glsl = p.effect_glsl ? p.effect_glsl : "";
    p.cut = LD_CUT_GRAINS;
    p.view = LD_VIEW_FINAL;
  }
  return p;
}

void ld_stage_configure(ld_stage *stage, const ld_parameters *parameters) {
  ld_parameters resolved = in_force(parameters);
  ld_scene_configure(change(stage), &resolved, ld_effects_extent(&resolved));
  stage->prepared = false;
  ld_stage_invalidate(stage);
  ld_scene_raise(&stage->scene, LD_EVENT_RESHAPED);
}

void ld_stage_place(ld_stage *stage, const ld_placement *placement) {
  const ld_placement before = stage->scene.placement, *now = &stage->scene.placement;
  stage->changed |= ld_scene_is_moving(&stage->scene);
  ld_scene_place(&stage->scene, placement);
  if (now->width == before.width && now->height == before.height &&
      now->pixel_ratio == before.pixel_ratio && now->reduced_motion == before.reduced_motion &&
      now->fills == before.fills && now->underlay == before.underlay)
    return;
  stage->changed = true;
  stage->prepared = false;
  ld_scene_raise(&stage->scene, LD_EVENT_RESHAPED);
}

void ld_stage_set_colours(ld_stage *stage, ld_colour ink, ld_colour page) {
  change(stage)->ink = ink;
  stage->scene.page = page;
  stage->prepared = false;
  ld_stage_invalidate(stage);
}

static void promote_next(ld_assets *assets) {
  ld_logo_asset_replace(&assets->current, NULL);
  assets->current = assets->next;
  assets->next = (ld_logo_asset){0};
}

static void take_logo(ld_stage *stage, ld_logo *logo, float seconds) {
  ld_assets *assets = &stage->assets;
  ld_scene *scene = &stage->scene;
  /* A transition starts from whichever logo is on show. */
  if (seconds > 0 && ld_scene_morph(scene, scene->time) > 0.5f) {
    ld_scene_show(scene, assets->next.logo, 0);
    promote_next(assets);
  }
  ld_scene_show(scene, logo, seconds);
  ld_logo_asset_replace(scene->logo == logo ? &assets->current : &assets->next, logo);
  if (!scene->next_logo) ld_logo_asset_replace(&assets->next, NULL);
  ld_scene_raise(scene, LD_EVENT_RESHAPED);
  stage->error.code = LD_OK;
  stage->prepared = false;
  ld_stage_invalidate(stage);
}

void ld_stage_show(ld_stage *stage, ld_logo *logo, float transition_seconds) {
  change(stage);
  take_logo(stage, logo, transition_seconds);
}

void ld_stage_refresh(ld_stage *stage, ld_logo *logo) { take_logo(stage, logo, 0); }

void ld_stage_show_next(ld_stage *stage, ld_logo *logo) {
  if (stage->scene.transition.running) {
    ld_logo_destroy(logo);
    return;
  }
  ld_scene_show_next(&stage->scene, logo);
  ld_logo_asset_replace(&stage->assets.next, logo);
  stage->prepared = false;
  ld_scene_raise(&stage->scene, LD_EVENT_RESHAPED);
  ld_stage_invalidate(stage);
}

void ld_stage_set_image(ld_stage *stage, ld_slot slot, ld_image image) {
  ld_image_asset_replace(&stage->assets.images[slot], image);
  change(stage)->has_image[slot] = image.pixels;
  stage->prepared = false;
  ld_stage_invalidate(stage);
}

void ld_stage_point(ld_stage *stage, ld_pointer action, float x, float y) {
  ld_scene_point(&stage->scene, action, (vec2s){{x, y}});
  stage->prepared &= action != LD_POINTER_ORIGIN;
}

void ld_stage_scroll(ld_stage *stage, float top, float window_height, float scrolled,
                     float section_height) {
  float before = stage->scene.progress.value;
  ld_scene_scroll(&stage->scene, top, window_height, scrolled, section_height);
  if (stage->scene.progress.value != before) change(stage);
}

void ld_stage_set_timing(ld_stage *stage, ld_timing timing) { stage->scene.timing = timing; }

void ld_stage_seek(ld_stage *stage, float progress) { ld_scene_seek(change(stage), progress); }

void ld_stage_play(ld_stage *stage, float to, float seconds, ld_easing easing) {
  ld_scene_play(change(stage), to, seconds, easing);
  stage->prepared &= !stage->scene.forming; /* That has another map. */
}

float ld_stage_progress(const ld_stage *stage) {
  return ld_scene_progress(&stage->scene, stage->scene.time);
}

void ld_stage_pose(ld_stage *stage, const ld_pose *pose) {
  stage->pose = *pose;
  stage->posed = stage->changed = true;
}

bool ld_stage_is_moving(const ld_stage *stage) {
  return stage->error.code == LD_OK && ld_scene_is_moving(&stage->scene);
}

void ld_stage_advance(ld_stage *stage, float seconds) {
  if (!ld_stage_is_moving(stage)) return;
  ld_scene_advance(change(stage), seconds);
  if (stage->assets.next.logo && !stage->scene.next_logo) promote_next(&stage->assets);
  ld_pace_note_frame(&stage->pace, seconds, stage->scene.extent.has_tiers);
}

ld_event ld_stage_next_event(ld_stage *stage) {
  if (!stage->scene.logo) stage->scene.events &= ~(1u << LD_EVENT_RESHAPED);
  if (!stage->scene.events) return LD_EVENT_NONE;
  ld_event event = (ld_event)__builtin_ctz(stage->scene.events);
  stage->scene.events &= ~(1u << event);
  return event;
}

const ld_error *ld_stage_error(const ld_stage *stage) { return &stage->error; }

ld_hole ld_stage_hole(const ld_stage *stage) { return stage->hole; }
float ld_stage_aspect(const ld_stage *stage) { return ld_natural_aspect(&stage->scene); }
ld_traits ld_stage_traits(const ld_stage *stage) { return ld_traits_of(&stage->scene); }
