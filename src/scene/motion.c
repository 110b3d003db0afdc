#include "scene/motion.h"

#include "geometry/prepare.h"
#include "scene/camera.h"
#include "scene/noise_volume.h"
#include "scene/waves.h"

/* A pose's dust is that of a burn at this much progress a second. */
static const float POSED_BURN_RATE = 0.35f;
/* Scene units past the logo's corner, between which a pose's lean dies away. */
static const vec2s LETS_GO = {{-0.7f, 0.8f}};

vec3s ld_as_centre(const ld_scene *scene, vec3s point) {
  return ld_is_post(&scene->parameters) ? ld_flattened(scene->logo, point) : point;
}

/* A pose's pointer, `age` seconds before it. */
static ld_focus posed_focus(const ld_scene *scene, const ld_pose *pose, float age) {
  vec3s back = ld_vec3(pose->velocity[0] * age, pose->velocity[1] * age, 0);
  return (ld_focus){.centre =
                        glms_vec3_sub(ld_as_centre(scene, glms_vec3_make(pose->centre)), back),
                    .strength = pose->has_centre ? 1 : 0};
}

ld_focus ld_focus_of(const ld_scene *scene, const ld_pose *pose) {
  return pose ? posed_focus(scene, pose, 0) : scene->focus;
}

static float half_diagonal_of(const ld_logo *logo) {
  return glms_vec3_norm(ld_box_size(logo->bounds)) / 2;
}

float ld_leaning_reach(const ld_logo *logo) { return half_diagonal_of(logo) + LETS_GO.y; }

/* A pose's pointer cannot leave, so the lean lets go as it gets far from the logo. */
vec2s ld_lean_of(const ld_scene *scene, const ld_pose *pose) {
  if (!pose) return scene->lean.value;
  if (!scene->parameters.follow || !pose->has_centre) return glms_vec2_zero();
  vec3s centre = glms_vec3_make(pose->centre);
  float beyond = glms_vec3_norm(centre) - half_diagonal_of(scene->logo);
  return glms_vec2_scale(ld_lean_towards(scene->logo, centre),
                         1 - glm_smoothstep(LETS_GO.x, LETS_GO.y, beyond));
}

float ld_map_level_of(const ld_parameters *parameters, float progress) {
  return glm_lerp(-0.5f - parameters->edge_width, 0.501f, progress);
}

ld_moment ld_moment_of(const ld_scene *scene, float scale, const ld_focus *focus, float burn) {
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
                     .map_level = ld_map_level_of(p, burn)};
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

static void set_trail(ld_frame *frame, const ld_scene *scene, const ld_pose *pose) {
  ld_look *look = &frame->uniforms.look;
  const ld_trail *trail = &scene->trail;
  double time = ld_time_of(scene, pose);
  float hold = scene->parameters.trail;
  ld_trail posed = {0};
  if (pose) trail = &posed;
  for (int i = 0; pose && pose->has_centre && i < 5; i++) {
    float age = i < 4 ? hold + LD_HEAL * (float)(3 - i) / 3 : 0;
    posed.points[posed.count++] = (ld_trail_point){glms_vec2(posed_focus(scene, pose, age).centre),
                                                   time - age, time - 1, i > 0};
  }
  frame->uniforms.trail_length = trail->count;
  for (int i = 0; i < trail->count; i++) {
    const ld_trail_point *point = &trail->points[i];
    float strength = ld_trail_strength(point, time, hold);
    look->polish = glm_max(look->polish, strength);
    float radius = ld_focus_radius(strength, look->brush_scale * scene->parameters.radius,
                                   -look->transition_size);
    frame->uniforms.trail[i] = (vec4s){{point->place.x, point->place.y, radius, point->joined}};
  }
}

static void set_recent(ld_frame *frame) {
  ld_uniforms *uniforms = &frame->uniforms;
  ld_look *look = &uniforms->look;
  float front = LD_DEEPEST_CUT * look->transition_size, radius = 0;
  ld_box box = LD_EMPTY_BOX;
  uniforms->front_moves = frame->has.reveal || frame->has.morph;
  for (int i = 0; i < LD_HISTORY_LENGTH; i++) {
    uniforms->front_moves |= uniforms->states[i].z != uniforms->states[0].z;
    uniforms->pointer_moves |= !glms_vec4_eqv(uniforms->balls[i], uniforms->balls[0]);
    vec3s way = glms_vec3(
        glms_vec4_sub(uniforms->balls[ld_min(i + 1, LD_HISTORY_LENGTH - 1)], uniforms->balls[i]));
    if (!frame->has.reveal) uniforms->ways[i] = glms_vec4(way, 1 / (glms_vec3_norm2(way) + 1e-9f));
    box = ld_box_include(box, glms_vec3(uniforms->balls[i]));
    radius = glm_max(radius, uniforms->balls[i].w + front);
  }
  radius = radius * look->droop + (ld_frame_cuts_through(frame) ? LD_LOGO_DIAGONAL : 0) +
           glms_vec3_norm(ld_box_size(box)) / 2;
  uniforms->recent = uniforms->front_moves ? (vec4s){{0, 0, 0, LD_EVERYWHERE}}
                                           : glms_vec4(ld_box_centre(box), radius);
}

void ld_set_motion(ld_frame *frame, const ld_scene *scene, const ld_pose *pose, bool past) {
  ld_uniforms *uniforms = &frame->uniforms;
  double time = ld_time_of(scene, pose);
  float burn = ld_scene_burn(scene, time), scale = uniforms->look.brush_scale;
  for (int i = 0; i < (past ? LD_HISTORY_LENGTH : 1); i++) {
    float age = ld_history_age(time, i);
    ld_focus focus = pose ? posed_focus(scene, pose, age) : scene->focus;
    ld_moment then = pose || i == 0
                         ? ld_moment_of(scene, scale, &focus,
                                        burn > 0 && burn < 1 ? burn - age * POSED_BURN_RATE : burn)
                         : scene->history.past[i - 1];
    if (pose) then.velocity = glms_vec2_make(pose->velocity);
    uniforms->balls[i] = glms_vec4(then.centre, then.radius);
    uniforms->states[i] = (vec4s){{then.velocity.x, then.velocity.y, then.map_level, age}};
  }
  uniforms->to_noise = ld_noise_matrix(uniforms->look.noise_size, time);
  uniforms->noise_shift = noise_shift_at(time);
  uniforms->clock =
      (vec2s){{ld_wrap_time(time, LD_PARTICLE_LIFE), ld_wrap_time(time, 200 * GLM_PI)}};
  float start = uniforms->balls[0].w / uniforms->look.transition_size;
  uniforms->front = (vec2s){{start, start + 1}};
  if (past) set_recent(frame);
  if (frame->has.trail) set_trail(frame, scene, pose);
}

mat4s ld_model_of(const ld_scene *scene, const ld_pose *pose) {
  bool floating = scene->parameters.float_ && !scene->placement.reduced_motion;
  return ld_model_matrix(&scene->parameters, ld_lean_of(scene, pose), floating,
                         ld_time_of(scene, pose));
}
