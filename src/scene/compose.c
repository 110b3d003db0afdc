#include "scene/compose.h"

#include "scene/waves.h"

/* A grain is about three quarters of the noise's size, so this keeps it to 1.5 CSS pixels. */
static const float SMALLEST_NOISE = 2;
/* A still frame has no past, so its embers are those of a burn at this much progress a second. */
static const float POSED_BURN_RATE = 0.35f;
static const float JOURNEY_EMBERS = 0.7f, JOURNEY_ROUGHNESS = 0.2f;

static bool is_fitted(const ld_scene *scene) { return scene->logo->flags & LD_LOGO_FITTED; }

mat4s ld_compose_model(const ld_scene *scene, double time) {
  bool floating = scene->parameters.floating && !scene->surroundings.reduced_motion;
  return ld_model_matrix(&scene->parameters, floating, time);
}

static vec2s silhouette_of(const ld_scene *scene) {
  vec2s half = ld_silhouette(scene->logo, &scene->parameters);
  if (!scene->next_logo) return half;
  /* The frame opens for the next logo before it forms, and closes only once the first is gone. */
  vec2s next = ld_silhouette(scene->next_logo, &scene->parameters);
  vec2s both = glms_vec2_maxv(half, next);
  float journey = scene->journey.value;
  return glms_vec2_lerp(glms_vec2_lerp(half, both, glm_smoothstep(0, 0.5f, journey)), next,
                        glm_smoothstep(0.5f, 1, journey));
}

float ld_compose_aspect(const ld_scene *scene) {
  if (!is_fitted(scene)) return 16.0f / 9;
  vec2s half = silhouette_of(scene);
  return glm_clamp(half.x / half.y, 1.0f / 12, 12);
}

static mat4s camera_of(const ld_scene *scene, float aspect) {
  return is_fitted(scene) ? ld_fitted_camera(silhouette_of(scene), &scene->parameters, aspect)
                          : ld_original_camera(aspect);
}

ld_hit ld_compose_pick(const ld_scene *scene, double time, vec2s place) {
  vec2s size = scene->surroundings.size;
  float aspect = size.x > 0 && size.y > 0 ? size.x / size.y : 1;
  return ld_pick(scene->logo, ld_compose_model(scene, time), camera_of(scene, aspect), place);
}

static float amount_of(const ld_parameters *p, float progress) {
  return glm_lerp(-0.5f - p->edge_width, 0.501f, progress);
}

static ld_moment moment_of(const ld_scene *scene, const ld_focus *focus, float progress) {
  const ld_parameters *p = &scene->parameters;
  /* At rest the front has shrunk to nothing, or in `reveal` has passed beyond the logo. */
  float at_rest = -p->transition_size;
  if (p->mode == LD_MODE_REVEAL) {
    ld_box bounds = scene->logo->bounds;
    float reach =
        glms_vec3_norm(glms_vec3_maxv(glms_vec3_abs(bounds.min), glms_vec3_abs(bounds.max)));
    at_rest = glm_max(glms_vec3_norm(focus->centre) + reach + 0.1f, p->radius);
  }
  return (ld_moment){.centre = focus->centre,
                     .radius = ld_focus_radius(focus, p->radius, at_rest),
                     .amount = amount_of(p, progress)};
}

ld_moment ld_compose_moment(const ld_scene *scene) {
  return moment_of(scene, &scene->focus, ld_scene_progress(scene, scene->time));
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

static bool is_given(const ld_parameters *p, ld_given which) { return p->given & which; }

static void set_look(const ld_scene *scene, double time, float css_height, ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  const ld_surroundings *around = &scene->surroundings;
  mat4s camera = camera_of(scene, (float)frame->width / (float)frame->height);
  float heights_per_unit = camera.col[1].y / camera.col[3].w / 2;
  float smallest_noise = is_fitted(scene) && !is_given(p, LD_GIVEN_NOISE_SIZE)
                             ? SMALLEST_NOISE / (heights_per_unit * css_height)
                             : 0;
  frame->uniforms.look = (ld_look){
      .model = ld_compose_model(scene, time),
      .view_projection = camera,
      .ink = is_given(p, LD_GIVEN_COLOR) ? p->color : around->ink,
      .edge_colour = p->edge_color,
      .to_colour = is_given(p, LD_GIVEN_TO_COLOR) ? p->to_color : glms_vec4_one(),
      .box = box_of(frame->logo),
      .transition_size = p->transition_size,
      .offset_distance = p->offset_distance,
      .noise_size = glm_max(p->noise_size, smallest_noise),
      .border_size = p->border_size,
      .edge_width = glm_max(p->edge_width, 1e-6f),
      .edge_intensity = p->edge_intensity,
      .glow = p->glow,
      .scorch = p->scorch,
      .swell = is_given(p, LD_GIVEN_OFFSET_DISTANCE) ? p->offset_distance : 0,
      .roughness = p->roughness,
      .map_span = is_given(p, LD_GIVEN_NOISE_SIZE) ? 14 * p->noise_size : 3,
      .map_shear = frame->logo->flags & LD_LOGO_THIN ? 0 : 1,
      .ember_size = p->ember_size,
      .pixels_per_unit = heights_per_unit * (float)frame->height,
      .wind = {{p->wind, p->lift}},
      .map = (int32_t)(p->map == LD_MAP_URL && !around->has_map ? LD_MAP_NOISE : p->map),
      .view = (int32_t)p->view,
      .reveal = p->mode == LD_MODE_REVEAL,
      .tinted = is_given(p, LD_GIVEN_COLOR),
      .own_uvs = (frame->logo->flags & LD_LOGO_HAS_UVS) != 0,
      .closed = (frame->logo->flags & LD_LOGO_CLOSED) != 0,
      .to_textured = around->has_to_texture,
  };
}

/* The first logo goes from left to right, and the next one forms the same way. */
static float set_journey(const ld_scene *scene, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->journey = scene->journey.value;
  look->from_box = box_of(scene->logo);
  look->to_box = box_of(scene->next_logo);
  look->map = frame->logo == scene->logo ? LD_MAP_RIGHT : LD_MAP_LEFT;
  look->roughness = JOURNEY_ROUGHNESS;
  look->map_shear = look->swell = 0;
  frame->features |= LD_TRAVELLING;
  frame->ember_count =
      (uint32_t)(glm_max(scene->parameters.embers, JOURNEY_EMBERS) * LD_MAX_EMBERS);
  return 1 - fabsf(2 * look->journey - 1);
}

static void set_progress(const ld_scene *scene, float progress, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  bool changes_material =
      !scene->next_logo && (look->to_textured || is_given(&scene->parameters, LD_GIVEN_TO_COLOR));
  look->amount = amount_of(&scene->parameters, progress);
  look->onset = ld_saturate(progress * 10);
  look->afterglow = changes_material ? ld_saturate((1 - progress) * 20) : 1;
  if (progress >= 1 && changes_material) look->amount = 2;
  frame->gone = progress >= 1 && !changes_material;
  if (progress > 0) frame->features |= LD_PROGRESS | (changes_material ? LD_SECOND_MATERIAL : 0);
}

static void set_trail(const ld_scene *scene, const ld_pose *pose, const ld_focus *focus,
                      double time, ld_uniforms *uniforms) {
  float progress = ld_scene_progress(scene, time);
  for (int i = 0; i < LD_TRAIL_LENGTH; i++) {
    float age = ld_trail_age(time, i);
    float earlier = progress < 1 ? progress - age * POSED_BURN_RATE : 1;
    uniforms->trail[i] =
        pose || i == 0 ? moment_of(scene, focus, earlier) : scene->trail.past[i - 1];
    uniforms->trail[i].age = age;
  }
  uniforms->ember_cycle = ld_wrap_time(time, LD_EMBER_LIFE);
  uniforms->swirl_time = ld_wrap_time(time, 20 * GLM_PI);
}

ld_frame ld_compose(const ld_scene *scene, const ld_pose *pose, int width, int height,
                    float css_height) {
  const ld_parameters *p = &scene->parameters;
  double time = pose ? pose->time : scene->time;
  ld_focus focus = pose ? (ld_focus){.centre = pose->centre, .presence = pose->has_centre ? 1 : 0}
                        : scene->focus;
  float progress = ld_scene_progress(scene, time);
  ld_frame frame = {.logo = scene->next_logo && scene->journey.value > 0.5f ? scene->next_logo
                                                                            : scene->logo,
                    .width = width,
                    .height = height,
                    .grid = p->grid};
  set_look(scene, time, css_height, &frame);
  set_trail(scene, pose, &focus, time, &frame.uniforms);
  frame.uniforms.noise_shift = noise_shift_at(time);

  bool crumbling = focus.presence > 0 || (progress > 0 && progress < 1);
  if (p->view == LD_VIEW_FINAL && (pose ? crumbling : scene->embers_aloft))
    frame.ember_count = (uint32_t)(p->embers * LD_MAX_EMBERS);
  if (scene->next_logo) progress = set_journey(scene, &frame);

  if (p->view == LD_VIEW_FINAL) {
    set_progress(scene, progress, &frame);
    if (focus.presence > 0) frame.features |= LD_POINTER;
    if (p->glow > 0 || p->scorch > 0) frame.features |= LD_STYLED;
  } else if (p->view != LD_VIEW_SOLID) {
    frame.features |= LD_POINTER | LD_STEP_VIEW;
  }
  if (p->shading == LD_SHADING_LIT ||
      (p->shading == LD_SHADING_AUTO && !(frame.logo->flags & LD_LOGO_THIN)))
    frame.features |= LD_LIT;
  if (scene->surroundings.has_texture) frame.features |= LD_TEXTURED;
  return frame;
}
