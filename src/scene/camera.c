#include "scene/camera.h"

#include "geometry/overlay.h"
#include "geometry/prepare.h"
#include "geometry/raycast.h"
#include "scene/waves.h"

/* Enough for the dust of every preset, so that changing one does not move the logo. */
static const float DUST_ROOM = 0.21f;
static const float FLOAT_SWAY = 1.0f / 8, FLOAT_ROLL = 1.0f / 20, FLOAT_LIFT = 1.0f / 10;
static const float LEAN = 14; /* Degrees. */
static const vec3s EYE = {{0, 0, LD_EYE_DISTANCE}}, ORIGINAL_EYE = {{0, 0.5f, 5}};

mat4s ld_model_matrix(const ld_parameters *parameters, vec2s lean, bool floating, double time) {
  mat4s turned = glms_euler_xyz(ld_vec3(glm_rad(parameters->tilt - LEAN * lean.y),
                                        glm_rad(parameters->turn + LEAN * lean.x), 0));
  if (!floating) return turned;
  float sine = ld_sin(time / 4), cosine = ld_cos(time / 4);
  mat4s sway = glms_euler_xyz(ld_vec3(cosine * FLOAT_SWAY, sine * FLOAT_SWAY, sine * FLOAT_ROLL));
  sway.col[3].y = sine * FLOAT_LIFT;
  return glms_mat4_mul(sway, turned);
}

vec2s ld_lean_towards(const ld_logo *logo, vec3s point) {
  vec3s size = ld_box_size(logo->bounds);
  return (vec2s){{glm_clamp(point.x / glm_max(size.x / 2, 1), -1, 1),
                  glm_clamp(point.y / glm_max(size.y / 2, 1), -1, 1)}};
}

vec2s ld_silhouette(const ld_logo *logo, const ld_parameters *parameters) {
  mat4s model = ld_model_matrix(parameters, glms_vec2_zero(), false, 0);
  vec2s half = {{0.001f, 0.001f}};
  for (int i = 0; i < 8; i++) {
    vec3s corner = glms_mat4_mulv3(model, ld_box_corner(logo->bounds, i), 1);
    float nearness = LD_EYE_DISTANCE / (LD_EYE_DISTANCE - corner.z);
    half.x = glm_max(half.x, fabsf(corner.x) * nearness);
    half.y = glm_max(half.y, fabsf(corner.y) * nearness);
  }
  return half;
}

static mat4s look_at_origin(vec3s eye, float top, float aspect) {
  const float near = 1, far = 20;
  return glms_mat4_mul(glms_frustum(-top * aspect, top * aspect, -top, top, near, far),
                       glms_lookat(eye, ld_vec3(0, 0, 0), ld_vec3(0, 1, 0)));
}

mat4s ld_fitted_camera(vec2s silhouette, const ld_parameters *parameters, float aspect) {
  float room = glm_max(DUST_ROOM, 0.85f * parameters->offset_distance);
  vec2s half = glms_vec2_adds(silhouette, room);
  float nearer = room;
  if (parameters->float_) {
    half.x += silhouette.y * FLOAT_ROLL;
    half.y += silhouette.x * FLOAT_ROLL + FLOAT_LIFT;
    nearer += glms_vec2_norm(silhouette) * FLOAT_SWAY;
  }
  /* The lens changes and the eye stays, so the perspective is the same in any box. */
  float top = glm_max(half.y, half.x / aspect) / (LD_EYE_DISTANCE - nearer) / parameters->zoom;
  return look_at_origin(EYE, top, aspect);
}

mat4s ld_filling_camera(vec2s silhouette, float aspect) {
  float top = glm_max(silhouette.y, silhouette.x / aspect) / LD_EYE_DISTANCE;
  return look_at_origin(EYE, top, aspect);
}

mat4s ld_original_camera(float aspect) {
  return look_at_origin(ORIGINAL_EYE, tanf(glm_rad(40.0f / 2)), aspect);
}

vec3s ld_flattened(const ld_logo *logo, vec3s point) {
  vec3s eye = logo->flags & LD_LOGO_FITTED ? EYE : ORIGINAL_EYE;
  point = glms_vec3_lerp(eye, point, eye.z / glm_max(eye.z - point.z, 1));
  return ld_vec3(point.x, point.y, 0);
}

ld_box ld_flattened_bounds(const ld_logo *logo, mat4s model) {
  ld_box seen = LD_EMPTY_BOX;
  for (int i = 0; i < 8; i++)
    seen = ld_box_include(
        seen, ld_flattened(logo, glms_mat4_mulv3(model, ld_box_corner(logo->bounds, i), 1)));
  return seen;
}

mat4s ld_plane_to_logo(const ld_logo *logo, mat4s model) {
  ld_box seen = ld_flattened_bounds(logo, model);
  vec3s scale = glms_vec3_div(ld_box_size(logo->bounds), glms_vec3_adds(ld_box_size(seen), 1e-6f));
  mat4s matrix = glms_scale_make(ld_vec3(scale.x, scale.y, 0));
  matrix.col[3] = glms_vec4(glms_vec3_sub(logo->bounds.min, glms_vec3_mul(seen.min, scale)), 1);
  return matrix;
}

ld_hit ld_pick(const ld_logo *logo, mat4s model, mat4s view_projection, vec2s place) {
  mat4s to_logo = glms_mat4_inv(glms_mat4_mul(view_projection, model));
  vec4s viewport = {{0, 0, 1, 1}};
  vec3s near = glms_unprojecti(ld_vec3(place.x, 1 - place.y, 0), to_logo, viewport);
  vec3s far = glms_unprojecti(ld_vec3(place.x, 1 - place.y, 1), to_logo, viewport);
  ld_ray ray = {near, glms_vec3_sub(far, near)};

  /* An overlay is its plane, wherever that is painted. */
  bool is_overlay = logo->flags & LD_LOGO_OVERLAY;
  float distance = is_overlay ? INFINITY : ld_raycast(logo, ray);
  bool on_surface = distance < INFINITY;
  if (!on_surface) {
    /* A logo turned edge-on has no plane to hit, so the one that faces the camera stands in. */
    vec3s facing = ld_vec3(model.col[0].z, model.col[1].z, model.col[2].z);
    vec3s normal = fabsf(facing.z) > 0.7f ? ld_vec3(0, 0, 1) : facing;
    distance = ld_saturate(-glms_vec3_dot(normal, near) / glms_vec3_dot(normal, ray.direction));
  }
  vec3s point = glms_vec3_muladds(ray.direction, distance, near);
  ld_hit hit = {.on_surface =
                    is_overlay ? ld_overlay_is_painted(logo, glms_vec2(point)) : on_surface};
  glm_mat4_mulv3(model.raw, point.raw, 1, hit.point);
  return hit;
}
