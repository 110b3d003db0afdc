/* Where the logo stands and how it is seen, as functions of the parameters and the time. */
#pragma once

#include "geometry/logo.h"

/* The logo's place in the world: turned, tilted, leaning and, if asked, floating. */
mat4s ld_model_matrix(const ld_parameters *parameters, vec2s lean, bool floating, double time);

/* The lean towards a point of the world, from -1 to 1. */
vec2s ld_lean_towards(const ld_logo *logo, vec3s point);

/* Half the width and height that a logo covers on the plane z = 0, seen from the fitted camera. */
vec2s ld_silhouette(const ld_logo *logo, const ld_parameters *parameters);

/* The camera that frames a silhouette, with room for its dust. */
mat4s ld_fitted_camera(vec2s silhouette, const ld_parameters *parameters, float aspect);

/* The same with no room: the silhouette touches two sides. */
mat4s ld_filling_camera(vec2s silhouette, float aspect);

/* The camera of the original demo. */
mat4s ld_original_camera(float aspect);

/* Where on the plane z = 0 a point of the world is seen, by the camera that this logo has. */
vec3s ld_flattened(const ld_logo *logo, vec3s point);
ld_box ld_flattened_bounds(const ld_logo *logo, mat4s model);

/* Stretches those bounds over the logo's own, so that a map lies across it however it is turned. */
mat4s ld_plane_to_logo(const ld_logo *logo, mat4s model);

/* What lies under `place`, which runs from (0, 0) at the top left to (1, 1): the logo at rest, or
 * else its plane. */
ld_hit ld_pick(const ld_logo *logo, mat4s model, mat4s view_projection, vec2s place);
