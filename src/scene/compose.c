#include "scene/compose.h"

#include "scene/camera.h"
#include "scene/hole.h"
#include "scene/motion.h"
#include "scene/plume.h"
#include "scene/traits.h"

/* A grain is about three quarters of the noise's size, so this keeps it to 1.5 CSS pixels. */
static const float SMALLEST_NOISE = 2;
static const float FINEST_SMOKE = 2; /* The pixel ratio past which it is halved. */
static const float ORDER_ROUGHNESS = 0.2f, CRUMBLING_FRONT = 0.35f;
/* The share of a change that each layer of a post effect takes. They overlap in the middle. */
static const float LAYER_SHARE = 0.78f;
static const float BLAST = 3; /* Scene units a second, at which dust leaves a click. */
/* How much further down than up the pointer reaches into a block that melts. */
static const float DROOP = 0.675f;
/* An overlay's walls, in heights of its line for each unit of `depth`. */
static const float WALL = 0.3f, MOST_LAYERS = 8;

mat4s ld_compose_model(const ld_scene *scene, const ld_pose *pose) {
  bool floating = scene->parameters.float_ && !scene->placement.reduced_motion;
  return ld_model_matrix(&scene->parameters, ld_lean_of(scene, pose), floating,
                         ld_time_of(scene, pose));
}

ld_hit ld_compose_pick(const ld_scene *scene, const ld_pose *pose, vec2s place) {
  double time = ld_time_of(scene, pose);
  return ld_pick(ld_scene_logo_at(scene, ld_scene_morph(scene, time)),
                 ld_compose_model(scene, pose), ld_layout_of(scene, time).camera, place);
}

ld_moment ld_compose_moment(const ld_scene *scene) {
  return ld_moment_of(scene, ld_layout_of(scene, scene->time).brush_scale, &scene->focus,
                      ld_scene_burn(scene, scene->time));
}

static vec4s box_of(const ld_logo *logo) {
  vec3s size = glms_vec3_maxv(ld_box_size(logo->bounds), glms_vec3_fill(1e-6f));
  return (vec4s){{logo->bounds.min.x, logo->bounds.min.y, size.x, size.y}};
}

static vec4s as_vector(ld_colour colour) {
  return (vec4s){{colour.r, colour.g, colour.b, colour.a}};
}

static float line_height_of(const ld_look *look) {
  return look->box.y + look->box.w - glm_max(look->gaps.x, look->box.y);
}

/* At rest an overlay must be what it covers, so it is solid metal only while it is disturbed. */
static void set_polish(ld_look *look, float disturbance, float depth) {
  /* Half ink and half metal is dull, so that soon passes. */
  look->polish = 1 - powf(1 - disturbance, 3);
  look->wall = look->polish * depth * WALL * glm_min(line_height_of(look), 1);
  /* Beside the strokes of small words, a wall would be a blur. */
  look->wall *= glm_smoothstep(1, 8, look->wall * look->pixels_per_unit);
  look->layers = (int32_t)glm_min(ceilf(look->wall * look->pixels_per_unit / 1.5f), MOST_LAYERS);
}

/* An outline in place of content that could not be read: it glows, and emits dust, in the edge's
 * colour. One round hole is all that the content itself can show, so there is no trail. */
static void set_unread(ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->tinted = true;
  look->ink = look->edge_colour;
  frame->has.polished = frame->has.trail = false;
}

static void set_look(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout,
                     ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  float scale = layout->brush_scale;
  mat4s camera = glms_mat4_mul(
      glms_scale_make(ld_vec3(layout->box_share.x, layout->box_share.y, 1)), layout->camera);
  bool has_least_noise = frame->logo->flags & LD_LOGO_FITTED && !p->given.noise_size;
  bool edge_is_source = p->edge_color.a < 0;
  ld_colour ink = p->given.color ? p->color : scene->ink,
            edge = edge_is_source ? ink : p->edge_color;
  frame->uniforms.look = (ld_look){
      .model = ld_compose_model(scene, pose),
      .view_projection = camera,
      .ink = as_vector(ink),
      .edge_colour = as_vector(edge),
      .ember_colour = as_vector(p->ember_color == LD_EMBER_COLOR_RGBA ? p->ember_color_rgba : edge),
      .to_colour = p->given.to_color ? as_vector(p->to_color) : glms_vec4_one(),
      .box = box_of(frame->logo),
      .gaps = frame->logo == scene->logo ? scene->gaps : scene->next_gaps,
      .transition_size = scale * p->transition_size,
      .offset_distance = p->view == LD_VIEW_MASK ? 0 : scale * p->offset_distance,
      .noise_size = glm_max(scale * p->noise_size,
                            has_least_noise ? SMALLEST_NOISE / layout->pixels_per_unit : 0),
      .border_size = p->border_size,
      .edge_width = glm_max(frame->parameters.edge_width, 1e-6f),
      .edge_intensity = p->edge_intensity,
      .glow = p->glow,
      .gloss = p->gloss,
      .scorch = p->scorch,
      .swell = p->given.offset_distance || p->drips > 0 ? scale * p->offset_distance : 0,
      .map_span = scale * (p->given.noise_size && !ld_is_post(p) ? 14 * p->noise_size : 3),
      .map_shear = frame->logo->flags & LD_LOGO_THIN ? 0 : 1,
      .ember_size = p->ember_size,
      .polish = 1,
      .pixels_per_unit = camera.col[1].y / camera.col[3].w / 2 * (float)frame->height,
      .canvas = {{(float)frame->width, (float)frame->height}},
      .box_share = layout->box_share,
      .light_scale = 1 / (float)(1 << frame->light_mip),
      .brush_scale = scale,
      .wind = {{p->wind, p->lift}},
      .material = (int32_t)p->material,
      .edge_is_source = edge_is_source,
      .keeps_colour = p->ember_color == LD_EMBER_COLOR_SOURCE,
      .coarse = frame->logo->longest_edge > scale * p->transition_size / 2,
      .tinted = p->given.color,
      .own_uvs = (frame->logo->flags & LD_LOGO_HAS_UVS) != 0,
      .pictured = (frame->logo->flags & LD_LOGO_PICTURE) != 0,
      .closed = (frame->logo->flags & LD_LOGO_CLOSED) != 0,
      .to_textured = scene->has_image[LD_SLOT_TO_TEXTURE],
  };
  ld_look *look = &frame->uniforms.look;
  frame->situation = ld_situation_of(scene, frame->logo, line_height_of(look));
  look->droop = 1 + DROOP * frame->situation.molten_block * frame->situation.molten_block;
  frame->has.droop = frame->situation.molten > 0;
}

static void set_roughness(float roughness, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->roughness = roughness;
  /* A ragged cut has fine noise of its own, and so has a post effect. */
  look->rough_span = ld_is_post(&frame->parameters)
                         ? 3 * look->brush_scale
                         : (frame->has.ragged ? 50.0f : 14) * look->noise_size;
  frame->has.rough = roughness > 0;
}

static void set_map(ld_map map, ld_frame *frame) {
  frame->uniforms.look.map_slope =
      (vec2s){{(float)((map == LD_MAP_RIGHT) - (map == LD_MAP_LEFT)),
               (float)((map == LD_MAP_UP || map == LD_MAP_RADIAL) - (map == LD_MAP_DOWN))}};
  /* Each line melts by itself, or the drips of one that has gone would hang from nothing. */
  frame->has.map = map == LD_MAP_NOISE           ? LD_MAP_KIND_NOISE
                   : map == LD_MAP_RADIAL        ? LD_MAP_KIND_RADIAL
                   : map == LD_MAP_IMAGE         ? LD_MAP_KIND_IMAGE
                   : frame->situation.molten > 0 ? LD_MAP_KIND_BY_LINE
                                                 : LD_MAP_KIND_STRAIGHT;
}

/* A radial map reaches 1 at the corner of the box that is furthest from its centre. */
static vec4s circle_of(const ld_scene *scene, vec2s centre, float blast) {
  ld_box box = scene->logo->bounds;
  if (scene->next_logo) box = ld_box_union(box, scene->next_logo->bounds);
  vec2s off_centre = glms_vec2_sub(centre, glms_vec2(ld_box_centre(box)));
  vec2s far = glms_vec2_muladds(glms_vec2(ld_box_size(box)), 0.5f, glms_vec2_abs(off_centre));
  return (vec4s){{centre.x, centre.y, glm_max(glms_vec2_norm(far), 1e-6f), blast}};
}

/* In reading order, or outward from an origin. A logo forms by burning in reverse, so then its end
 * must be what burns first. */
static void set_order(const ld_scene *scene, bool forms, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->map_slope = (vec2s){{scene->placement.right_to_left ? -1 : 1, forms ? -1 : 1}};
  bool blasts = scene->has_origin && !forms && !scene->next_logo;
  look->map_circle = circle_of(scene, scene->origin, blasts ? BLAST : 0);
  frame->has.map = scene->has_origin ? LD_MAP_KIND_RADIAL : LD_MAP_KIND_READING;
  const ld_parameters *p = &scene->parameters;
  set_roughness(p->given.roughness && !scene->next_logo ? p->roughness : ORDER_ROUGHNESS, frame);
}

static void set_own_map(const ld_scene *scene, ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  bool is_words = p->given.text || frame->logo->flags & LD_LOGO_OVERLAY;
  bool forms = scene->forming || (p->trigger == LD_TRIGGER_VISIBLE &&
                                  (!scene->formed || (scene->progress.running && !scene->playing)));
  if (scene->has_origin ||
      (forms && !p->given.map && (is_words || p->map == LD_MAP_LEFT || p->map == LD_MAP_RIGHT))) {
    set_order(scene, forms, frame);
    return;
  }
  bool lacks_map = p->map == LD_MAP_IMAGE && !scene->has_image[LD_SLOT_MAP];
  bool bursts = p->trigger == LD_TRIGGER_CLICK;
  /* Melted from their foot, thin strokes would each end in a drop. */
  ld_map map = !p->given.map && frame->situation.molten_thin > 0.5f ? LD_MAP_RIGHT : p->map;
  set_map(bursts ? LD_MAP_RADIAL : lacks_map ? LD_MAP_NOISE : map, frame);
  set_roughness(p->roughness, frame);
  vec2s centre = bursts ? scene->origin : glms_vec2(ld_box_centre(frame->logo->bounds));
  frame->uniforms.look.map_circle = circle_of(scene, centre, bursts ? BLAST : 0);
}

/* The first logo goes in order, and the next one forms in it. A second layer turns its map round by
 * itself. */
static void set_morph(const ld_scene *scene, float morph, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  frame->morph = (ld_morph){
      morph, {box_of(scene->logo), box_of(scene->next_logo)}, {scene->gaps, scene->next_gaps}};
  frame->area = (scene->logo->area + scene->next_logo->area) / 2;
  look->map_shear = look->swell = 0;
  set_order(scene, morph > 0.5f && !ld_is_post(&scene->parameters), frame);
  frame->has.morph = true;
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
  ld_look *look = &frame.uniforms.look;
  frame.has.second_material = shown.has_second_material;
  if (ld_frame_crumbles(&frame) && !ld_is_post(p) && !p->given.edge_width)
    frame.parameters.edge_width = CRUMBLING_FRONT;
  set_look(scene, pose, layout, &frame);
  if (scene->placement.underlay == LD_UNDERLAY_UNREAD) set_unread(&frame);
  if (logo->flags & LD_LOGO_OVERLAY && frame.has.polished)
    set_polish(look, glm_max(strength, ld_saturate(8 * progress)), p->depth);
  if (p->view != LD_VIEW_FINAL) {
    ld_set_motion(&frame, scene, pose, false);
    frame.whole = p->view == LD_VIEW_SOLID;
    ld_set_hole(&frame, layout, 0);
    return frame;
  }

  if (morph > 0 && morph < 1) set_morph(scene, morph, &frame);
  else set_own_map(scene, &frame);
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
  if (!ld_is_post(&scene->parameters) || change == 0) {
    float progress = scene->next_logo ? 1 - fabsf(2 * morph - 1) : burn;
    return compose(
        scene, pose, layout, width, height,
        (subject){ld_scene_logo_at(scene, morph), progress, changes_material, changes_material});
  }
  ld_frame second =
      compose(scene, pose, layout, width, height,
              (subject){changes_material ? scene->logo : scene->next_logo,
                        ld_saturate((1 - change) / LAYER_SHARE), false, changes_material});
  if (change == 1) return second;
  ld_frame first = compose(scene, pose, layout, width, height,
                           (subject){scene->logo, ld_saturate(change / LAYER_SHARE)});
  first.second = (ld_layer){second.logo, second.has, second.uniforms.look};
  first.gone = first.blank = false;
  return first;
}
