#include "scene/compose.h"

#include "scene/camera.h"
#include "scene/grain.h"
#include "scene/smoke.h"
#include "scene/waves.h"

/* A grain is about three quarters of the noise's size, so this keeps it to 1.5 CSS pixels. */
static const float SMALLEST_NOISE = 2;
/* A still frame has no past, so its embers are those of a burn at this much progress a second. */
static const float POSED_BURN_RATE = 0.35f;
static const float TRANSITION_EMBERS = 0.7f, TRANSITION_ROUGHNESS = 0.2f;
/* Scene units: how far a halo reaches, and how fast dust leaves a click, each second. */
static const float HALO = 0.7f, BLAST = 3;

static vec2s lean_of(const ld_scene *scene, const ld_pose *pose) {
  if (!pose) return scene->lean.value;
  bool leans = scene->parameters.follow && pose->has_centre;
  return leans ? ld_lean_towards(scene->logo, glms_vec3_make(pose->centre)) : glms_vec2_zero();
}

mat4s ld_compose_model(const ld_scene *scene, const ld_pose *pose) {
  bool floating = scene->parameters.float_ && !scene->placement.reduced_motion;
  return ld_model_matrix(&scene->parameters, lean_of(scene, pose), floating,
                         pose ? pose->time : scene->time);
}

ld_hit ld_compose_pick(const ld_scene *scene, const ld_pose *pose, vec2s place) {
  return ld_pick(scene->logo, ld_compose_model(scene, pose), ld_layout_of(scene).camera, place);
}

static float amount_of(const ld_parameters *p, float progress) {
  return glm_lerp(-0.5f - p->edge_width, 0.501f, progress);
}

static ld_moment moment_of(const ld_scene *scene, float scale, const ld_focus *focus,
                           float progress) {
  const ld_parameters *p = &scene->parameters;
  /* At rest the front has shrunk to nothing, or in `reveal` has passed beyond the logo. */
  float radius = scale * p->radius, at_rest = -scale * p->transition_size;
  if (p->mode == LD_MODE_REVEAL) {
    ld_box bounds = scene->logo->bounds;
    float reach =
        glms_vec3_norm(glms_vec3_maxv(glms_vec3_abs(bounds.min), glms_vec3_abs(bounds.max)));
    at_rest = glm_max(glms_vec3_norm(focus->centre) + reach + 0.1f, radius);
  }
  return (ld_moment){.centre = focus->centre,
                     .radius = ld_focus_radius(focus->strength, radius, at_rest),
                     .amount = amount_of(p, progress)};
}

ld_moment ld_compose_moment(const ld_scene *scene) {
  return moment_of(scene, ld_layout_of(scene).brush_scale, &scene->focus,
                   ld_scene_progress(scene, scene->time));
}

/* The point (0, 0, 0, time / 2), moved back by whole periods of the noise's lattice. The noise is
 * the same there, and a float can still tell grains apart after days. */
static vec4s noise_shift_at(double time) {
  const double period = 289, skew = 0.30901699437494745, unskew = 0.1381966011250105;
  double w = time / 2;
  double across = floor(w * skew / period) * period,
         along = floor(w * (1 + skew) / period) * period;
  double common = (3 * across + along) * unskew;
  float xyz = (float)(common - across);
  return (vec4s){{xyz, xyz, xyz, (float)(w - along + common)}};
}

static vec4s box_of(const ld_logo *logo) {
  vec3s size = glms_vec3_maxv(ld_box_size(logo->bounds), glms_vec3_fill(1e-6f));
  return (vec4s){{logo->bounds.min.x, logo->bounds.min.y, size.x, size.y}};
}

static vec4s as_vector(ld_colour colour) {
  return (vec4s){{colour.r, colour.g, colour.b, colour.a}};
}

static void set_look(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout,
                     ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  float scale = layout->brush_scale;
  mat4s camera = glms_mat4_mul(
      glms_scale_make(ld_vec3(layout->box_share.x, layout->box_share.y, 1)), layout->camera);
  bool has_least_noise = frame->logo->flags & LD_LOGO_FITTED && !p->given.noise_size;
  frame->uniforms.look = (ld_look){
      .model = ld_compose_model(scene, pose),
      .view_projection = camera,
      .ink = as_vector(p->given.color ? p->color : scene->ink),
      .edge_colour = as_vector(p->edge_color),
      .ember_colour =
          as_vector(p->ember_color == LD_EMBER_COLOR_RGBA ? p->ember_color_rgba : p->edge_color),
      .to_colour = p->given.to_color ? as_vector(p->to_color) : glms_vec4_one(),
      .box = box_of(frame->logo),
      .transition_size = scale * p->transition_size,
      .offset_distance = scale * p->offset_distance,
      .noise_size = glm_max(scale * p->noise_size,
                            has_least_noise ? SMALLEST_NOISE / layout->pixels_per_unit : 0),
      .border_size = p->border_size,
      .edge_width = glm_max(p->edge_width, 1e-6f),
      .edge_intensity = p->edge_intensity,
      .glow = p->glow,
      .scorch = p->scorch,
      .swell = p->given.offset_distance ? scale * p->offset_distance : 0,
      .map_span = scale * (p->given.noise_size ? 14 * p->noise_size : 3),
      .map_shear = frame->logo->flags & LD_LOGO_THIN ? 0 : 1,
      .ember_size = p->ember_size,
      .swirl = p->swirl,
      .bloom = p->bloom,
      .paleness = glm_smoothstep(
          0.3f, 0.75f, 0.3f * scene->page.r + 0.6f * scene->page.g + 0.1f * scene->page.b),
      .pixels_per_unit = camera.col[1].y / camera.col[3].w / 2 * (float)frame->height,
      .box_share = layout->box_share,
      .brush_scale = scale,
      .wind = {{p->wind, p->lift}},
      .material = (int32_t)p->material,
      .keeps_colour = p->ember_color == LD_EMBER_COLOR_SOURCE,
      .coarse = frame->logo->longest_edge > scale * p->transition_size / 2,
      .tinted = p->given.color,
      .own_uvs = (frame->logo->flags & LD_LOGO_HAS_UVS) != 0,
      .closed = (frame->logo->flags & LD_LOGO_CLOSED) != 0,
      .to_textured = scene->has_image[LD_SLOT_TO_TEXTURE],
  };
}

static void set_map(ld_map map, float roughness, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->map_slope = (vec2s){{(float)((map == LD_MAP_RIGHT) - (map == LD_MAP_LEFT)),
                             (float)((map == LD_MAP_UP) - (map == LD_MAP_DOWN))}};
  look->roughness = roughness;
  /* A ragged cut has fine noise of its own. */
  look->rough_span = (frame->features & LD_WITH_RAGGED ? 50 : 14) * look->noise_size;
  if (map == LD_MAP_NOISE) frame->features |= LD_WITH_NOISE_MAP;
  if (map == LD_MAP_RADIAL) frame->features |= LD_WITH_RADIAL_MAP;
  if (map == LD_MAP_IMAGE) frame->features |= LD_WITH_IMAGE_MAP;
  if (roughness > 0) frame->features |= LD_WITH_ROUGH;
}

/* A radial map reaches 1 at the corner of the box that is furthest from its centre. */
static vec4s circle_of(const ld_logo *logo, vec2s centre, float blast) {
  vec2s off_centre = glms_vec2_sub(centre, glms_vec2(ld_box_centre(logo->bounds)));
  vec2s far =
      glms_vec2_muladds(glms_vec2(ld_box_size(logo->bounds)), 0.5f, glms_vec2_abs(off_centre));
  return (vec4s){{centre.x, centre.y, glm_max(glms_vec2_norm(far), 1e-6f), blast}};
}

static void set_own_map(const ld_scene *scene, ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  bool lacks_map = p->map == LD_MAP_IMAGE && !scene->has_image[LD_SLOT_MAP];
  bool bursts = p->trigger == LD_TRIGGER_CLICK;
  set_map(bursts ? LD_MAP_RADIAL : lacks_map ? LD_MAP_NOISE : p->map, p->roughness, frame);
  vec2s centre = bursts ? scene->burst_origin : glms_vec2(ld_box_centre(frame->logo->bounds));
  frame->uniforms.look.map_circle = circle_of(frame->logo, centre, bursts ? BLAST : 0);
}

/* The first logo goes from left to right, and the next one forms the same way. */
static float set_transition(const ld_scene *scene, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->transition = scene->transition.value;
  look->dust_onset = scene->transition.from > 0 ? ld_saturate(scene->transition.elapsed / 0.3f) : 1;
  look->from_box = box_of(scene->logo);
  look->to_box = box_of(scene->next_logo);
  set_map(frame->logo == scene->logo ? LD_MAP_RIGHT : LD_MAP_LEFT, TRANSITION_ROUGHNESS, frame);
  look->map_shear = look->swell = 0;
  frame->features |= LD_WITH_TRANSITION;
  frame->ember_count =
      (uint32_t)(glm_max(scene->parameters.embers, TRANSITION_EMBERS) * LD_MAX_EMBERS);
  return 1 - fabsf(2 * look->transition - 1);
}

static void set_progress(const ld_scene *scene, float progress, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  bool changes_material =
      !scene->next_logo && (look->to_textured || scene->parameters.given.to_color);
  look->amount = amount_of(&scene->parameters, progress);
  look->onset = ld_saturate(progress * 10);
  look->afterglow = changes_material ? ld_saturate((1 - progress) * 20) : 1;
  if (progress >= 1 && changes_material) look->amount = 2;
  frame->gone = progress >= 1 && !changes_material;
  if (progress > 0)
    frame->features |= LD_WITH_PROGRESS | (changes_material ? LD_WITH_SECOND_MATERIAL : 0);
}

/* Only dust needs more `moments` than the present. */
static void set_motion(const ld_scene *scene, const ld_pose *pose, const ld_focus *focus,
                       int moments, ld_frame *frame) {
  ld_uniforms *uniforms = &frame->uniforms;
  double time = pose ? pose->time : scene->time;
  float progress = ld_scene_progress(scene, time);
  for (int i = 0; i < moments; i++) {
    float age = ld_history_age(time, i);
    float earlier = progress > 0 && progress < 1 ? progress - age * POSED_BURN_RATE : progress;
    ld_moment then = pose || i == 0 ? moment_of(scene, uniforms->look.brush_scale, focus, earlier)
                                    : scene->history.past[i - 1];
    uniforms->balls[i] = glms_vec4(then.centre, then.radius);
    uniforms->states[i] = (vec4s){{then.velocity.x, then.velocity.y, then.amount, age}};
  }
  uniforms->to_grain = ld_grain_matrix(uniforms->look.noise_size, time);
  uniforms->noise_shift = noise_shift_at(time);
  uniforms->ember_times =
      (vec2s){{ld_wrap_time(time, LD_EMBER_LIFE), ld_wrap_time(time, 20 * GLM_PI)}};
  float start = uniforms->balls[0].w / uniforms->look.transition_size;
  uniforms->front = (vec2s){{start, start + 1}};
}

static void set_trail(const ld_scene *scene, ld_frame *frame) {
  ld_uniforms *uniforms = &frame->uniforms;
  const ld_look *look = &uniforms->look;
  uniforms->look.trail_length = scene->trail.count;
  for (int i = 0; i < scene->trail.count; i++) {
    const ld_trail_point *point = &scene->trail.points[i];
    float radius =
        ld_focus_radius(ld_trail_strength(point, scene->time, scene->parameters.trail),
                        look->brush_scale * scene->parameters.radius, -look->transition_size);
    uniforms->trail[i] = (vec4s){{point->place.x, point->place.y, radius, point->joined}};
    frame->features |= LD_WITH_POINTER;
  }
}

static uint32_t step_view_features(ld_view view) {
  if (view == LD_VIEW_SOLID) return 0;
  return LD_WITH_POINTER | LD_WITH_STEP_VIEW | (view == LD_VIEW_MASK ? LD_WITH_MASK_VIEW : 0) |
         (view == LD_VIEW_NOISE ? LD_WITH_NOISE_VIEW : 0) |
         (view == LD_VIEW_CUTOUT ? LD_WITH_CUTOUT_VIEW : 0);
}

static uint32_t surface_features(const ld_scene *scene, const ld_logo *logo) {
  const ld_parameters *p = &scene->parameters;
  bool has_form = !(logo->flags & LD_LOGO_THIN) || logo->flags & LD_LOGO_BEVELLED;
  bool lit = p->shading == LD_SHADING_AUTO ? has_form : p->shading == LD_SHADING_LIT;
  return (p->material != LD_MATERIAL_MATTE ? LD_WITH_POLISHED
          : lit                            ? LD_WITH_LIT
                                           : 0) |
         (p->cut == LD_CUT_RAGGED ? LD_WITH_RAGGED : 0) |
         (p->mode == LD_MODE_REVEAL ? LD_WITH_REVEAL : 0) |
         (p->glow > 0 || p->scorch > 0 ? LD_WITH_STYLED : 0) |
         (scene->has_image[LD_SLOT_TEXTURE] ? LD_WITH_TEXTURED : 0) |
         (logo->flags & LD_LOGO_FITTED ? LD_WITH_FITTED : 0);
}

ld_frame ld_compose(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout, int width,
                    int height) {
  const ld_parameters *p = &scene->parameters;
  double time = pose ? pose->time : scene->time;
  ld_focus focus = pose ? (ld_focus){.centre = glms_vec3_make(pose->centre),
                                     .strength = pose->has_centre ? 1 : 0}
                        : scene->focus;
  /* Without the second material that was asked for, it keeps the first. */
  bool stays = p->given.to_texture && !scene->has_image[LD_SLOT_TO_TEXTURE] && !p->given.to_color;
  float progress = stays ? 0 : ld_scene_progress(scene, time);
  const ld_logo *logo =
      scene->next_logo && scene->transition.value > 0.5f ? scene->next_logo : scene->logo;
  ld_frame frame = {.logo = logo,
                    .page = scene->page,
                    .width = width,
                    .height = height,
                    .features = surface_features(scene, logo),
                    .grid = p->grid,
                    .lights_all = p->shading == LD_SHADING_LIT};
  set_look(scene, pose, layout, &frame);
  /* At rest an overlay must be what it covers, so it is metal only while it is disturbed. */
  frame.uniforms.look.polish = logo->flags & LD_LOGO_OVERLAY && p->material != LD_MATERIAL_MATTE
                                   ? glm_max(focus.strength, ld_saturate(8 * progress))
                                   : 1;

  bool crumbling = focus.strength > 0 || (progress > 0 && progress < 1);
  bool sheds = p->view == LD_VIEW_FINAL && (pose ? crumbling : scene->embers_flying) &&
               (p->embers > 0 || p->smoke > 0) && !(stays && focus.strength == 0);
  if (sheds)
    frame.ember_count = (uint32_t)(p->embers * LD_MAX_EMBERS /
                                   glm_max(layout->brush_scale * layout->brush_scale, 1));
  if (scene->next_logo) progress = set_transition(scene, &frame);
  else set_own_map(scene, &frame);
  set_motion(scene, pose, &focus, sheds ? LD_HISTORY_LENGTH : 1, &frame);
  if (sheds && p->smoke > 0 && !scene->next_logo)
    ld_set_smoke(&frame, p->smoke, scene->placement.pixel_ratio, layout->shed);

  if (p->view == LD_VIEW_FINAL) {
    set_progress(scene, progress, &frame);
    if (logo->flags & LD_LOGO_FITTED || p->cut == LD_CUT_RAGGED) frame.features |= LD_WITH_GRAIN;
    if (focus.strength > 0) frame.features |= LD_WITH_POINTER;
    if (p->trail > 0) frame.features |= LD_WITH_TRAIL;
    if (p->trail > 0 && !pose) set_trail(scene, &frame);
  } else {
    frame.features |= step_view_features(p->view);
  }
  bool burns = ld_frame_has_dust(&frame) || frame.features & (LD_WITH_POINTER | LD_WITH_PROGRESS);
  const ld_look *look = &frame.uniforms.look;
  if (burns && p->bloom > 0 && p->view == LD_VIEW_FINAL)
    frame.halo = HALO * look->brush_scale * look->pixels_per_unit / (float)(1 + layout->shed);
  frame.whole = !burns && (pose || !ld_scene_leans(scene));
  return frame;
}
