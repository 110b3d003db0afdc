/* Where the pointer effect is and has been, for a scene as it is now or in a pose. */
#pragma once

#include "scene/frame.h"
#include "scene/scene.h"

/* `pose` may be NULL throughout. */
static inline double ld_time_of(const ld_scene *scene, const ld_pose *pose) {
  return pose ? pose->time : scene->time;
}

ld_focus ld_focus_of(const ld_scene *scene, const ld_pose *pose);
vec2s ld_lean_of(const ld_scene *scene, const ld_pose *pose);

/* A pose's pointer that is further than this from the middle makes the logo lean no more. */
float ld_leaning_reach(const ld_logo *logo);

/* The `map_level` at a progress. */
float ld_map_level_of(const ld_parameters *parameters, float progress);

/* The state of both effects. `scale` is the brush's. */
ld_moment ld_moment_of(const ld_scene *scene, float scale, const ld_focus *focus, float burn);

/* Fills in the motion and the trail of a frame that has its look. Only dust needs the `past`. */
void ld_set_motion(ld_frame *frame, const ld_scene *scene, const ld_pose *pose, bool past);

/* The centre of the pointer effect when the pointer is on this point of the world. */
vec3s ld_as_centre(const ld_scene *scene, vec3s point);

mat4s ld_model_of(const ld_scene *scene, const ld_pose *pose);
