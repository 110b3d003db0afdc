/* A frame as a pure function of a scene, which must have a logo. */
#pragma once

#include "scene/frame.h"
#include "scene/scene.h"

/* The scene as it is now, or in `pose` if that is not NULL, at a size in pixels. `css_height` is
 * the height at which those pixels are seen. */
ld_frame ld_compose(const ld_scene *scene, const ld_pose *pose, int width, int height,
                    float css_height);

/* The state of both effects now. */
ld_moment ld_compose_moment(const ld_scene *scene);
mat4s ld_compose_model(const ld_scene *scene, double time);
ld_hit ld_compose_pick(const ld_scene *scene, double time, vec2s place);

/* The width of the box that suits the logo, over its height. */
float ld_compose_aspect(const ld_scene *scene);
