#include "scene/compose.h"

#include "scene/camera.h"
#include "scene/hole.h"
#include "scene/look.h"
#include "scene/map.h"
#include "scene/motion.h"
#include "scene/plume.h"
#include "scene/traits.h"

static const float FINEST_SMOKE = 2;        /* The pixel ratio past which it is halved. */
static const float CRUMBLING_FRONT = 0.35f; /* Its `edge-width`, unless that is set. */
/* The share of a change that each layer of a post effect takes. They overlap in the middle. */
static const float LAYER_SHARE = 0.78f;

ld_hit ld_compose_pick(const ld_scene *scene, const ld_pose *pose, vec2s place) {
  double time = ld_time_of(scene, pose);
  return ld_pick(ld_scene_logo_at(scene, ld_scene_morph(scene, time)), ld_model_of(scene, pose),
                 ld_layout_of(scene, time).camera, place);
}

ld_moment ld_compose_moment(const ld_scene *scene) {
  return ld_moment_of(scene, ld_layout_of(scene, scene->time).brush_scale, &scene->focus,
                      ld_scene_burn(scene, scene->time));
}

static void set_progress(float progress, bool changes_material, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->map_level = ld_map_level_of(&frame->parameters, progress);
  look->onset = ld_saturate(progress * 10);
  look->afterglow = changes_material ? ld_saturate((1 - progress) * 20) : 1;
  if (progress >= 1 && changes_material) look->map_level = 2;
  frame->gone = progress >= 1 && !changes_material;
  frame->has.progress = progress > 0;
}

/* How much of its dust a frame shows, from 0 to 1. Where nothing else thins it out, it would pop:
 * at the end of a posed burn, and at the start of a transition from a burnt logo. */
static float dustiness_of(const ld_scene *scene, const ld_pose *pose, const ld_frame *frame,
                          float burn) {
  const ld_tween *transition = &scene->transition;
  if (frame->has.morph)
    return transition->running && transition->from > 0 ? ld_saturate(transition->elapsed / 0.3f)
                                                       : 1;
  if (!pose) return scene->particles_flying ? 1 : 0;
  return pose->has_centre || burn > 0 ? glm_smoothstep(0, 0.25f, 1 - burn) : 0;
}

static ld_features features_of(const ld_scene *scene, const ld_logo *logo) {
  const ld_parameters *p = &scene->parameters;
  bool is_final = p->view == LD_VIEW_FINAL, is_matte = p->material == LD_MATERIAL_MATTE;
  bool lit = is_matte &&
             (p->shading == LD_SHADING_AUTO ? ld_has_form(logo, p) : p->shading == LD_SHADING_LIT);
  bool ragged = is_final && p->cut == LD_CUT_RAGGED, fitted = logo->flags & LD_LOGO_FITTED;
  return (ld_features){.pointer = p->view > LD_VIEW_SOLID,
                       .reveal = p->mode == LD_MODE_REVEAL,
                       .trail = is_final && p->trail > 0,
                       .ragged = ragged,
                       .styled = p->glow > 0 || p->scorch > 0,
                       .noise_volume = ragged || (is_final && fitted),
                       .fitted = fitted,
                       .textured = scene->has_image[LD_SLOT_TEXTURE],
                       .lit = lit,
                       .coated = lit && p->gloss > 0,
                       .polished = !is_matte};
}

/* Without the second material that was asked for, it keeps the first. */
static bool stays(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  return p->given.to_texture && !scene->has_image[LD_SLOT_TO_TEXTURE] && !p->given.to_color;
}

static float burn_of(const ld_scene *scene, double time) {
  return stays(scene) ? 0 : ld_scene_burn(scene, time);
}

/* What one layer of a frame shows. */
typedef struct {
  const ld_logo *logo;
  float progress;
  bool changes_material; /* Behind its front. */
  bool has_second_material;
} subject;

static ld_frame compose(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout,
                        int width, int height, subject shown) {
  const ld_parameters *p = &scene->parameters;
  double time = ld_time_of(scene, pose);
  float strength = ld_focus_of(scene, pose).strength, morph = ld_scene_morph(scene, time);
  float progress = shown.progress;
  const ld_logo *logo = shown.logo;
  ld_frame frame = {.parameters = *p,
                    .has = features_of(scene, logo),
                    .logo = logo,
                    .area = logo->area,
                    .page = scene->page,
                    .width = width,
                    .height = height,
                    .pixel_ratio = scene->placement.pixel_ratio,
                    .css_per_unit = layout->css_per_unit,
                    .is_tiled = scene->placement.handheld,
                    .light_mip =
                        p->smoke > 0 && !pose && scene->placement.pixel_ratio > FINEST_SMOKE,
                    .tier = layout->tier,
                    .plume = LD_EMPTY_RECT,
                    .posed = pose != NULL};
  frame.has.second_material = shown.has_second_material;
  if (ld_frame_crumbles(&frame) && !ld_is_post(p) && !p->given.edge_width)
    frame.parameters.edge_width = CRUMBLING_FRONT;
  ld_set_look(scene, pose, layout, glm_max(strength, ld_saturate(8 * progress)), &frame);
  if (p->view != LD_VIEW_FINAL) {
    ld_set_motion(&frame, scene, pose, false);
    frame.whole = p->view == LD_VIEW_SOLID;
    ld_set_hole(&frame, layout, 0);
    return frame;
  }

  ld_set_map(scene, morph, &frame);
  set_progress(progress, shown.changes_material, &frame);
  bool emits = !ld_is_post(p) &&
               (frame.has.morph || (scene->extent.settling > 0 && (!stays(scene) || strength > 0)));
  frame.uniforms.dustiness = emits ? dustiness_of(scene, pose, &frame, burn_of(scene, time)) : 0;
  ld_set_motion(&frame, scene, pose, ld_frame_has_dust(&frame) || ld_is_post(p));
  frame.has.pointer = strength > 0 || frame.uniforms.trail_length;
  frame.burns = ld_frame_has_dust(&frame) || frame.has.pointer || frame.has.progress ||
                frame.has.second_material;
  if (logo->flags & LD_LOGO_OVERLAY) {
    frame.is_stand_in = logo != scene->logo;
    frame.behind = morph == 0 && frame.has.pointer ? scene->next_logo : NULL;
  }
  frame.spreads = frame.has.morph || (frame.burns && scene->extent.reach > 0);
  frame.whole = !frame.burns && !frame.is_stand_in && (pose || !ld_scene_leans(scene));
  ld_set_plume(&frame, &scene->extent);
  ld_set_hole(&frame, layout, progress);
  return frame;
}

ld_frame ld_compose(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout, int width,
                    int height) {
  double time = ld_time_of(scene, pose);
  float morph = ld_scene_morph(scene, time), burn = burn_of(scene, time);
  bool changes_material =
      burn > 0 && (scene->has_image[LD_SLOT_TO_TEXTURE] || scene->parameters.given.to_color);
  float change = changes_material ? burn : morph;
  subject shown = {ld_scene_logo_at(scene, morph),
                   scene->next_logo ? 1 - fabsf(2 * morph - 1) : burn, changes_material,
                   changes_material};
  if (!ld_is_post(&scene->parameters) || change == 0)
    return compose(scene, pose, layout, width, height, shown);
  subject coming = {ld_scene_logo_at(scene, 1), ld_saturate((1 - change) / LAYER_SHARE),
                    .has_second_material = changes_material};
  subject going = {scene->logo, ld_saturate(change / LAYER_SHARE)};
  ld_frame second = compose(scene, pose, layout, width, height, coming);
  if (change == 1) return second;
  ld_frame first = compose(scene, pose, layout, width, height, going);
  first.second = (ld_layer){second.logo, second.has, second.uniforms.look};
  first.gone = first.blank = false;
  return first;
}
