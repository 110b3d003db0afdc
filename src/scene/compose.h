/* A frame as a pure function of a scene, which must have a logo. */
#pragma once

#include "scene/frame.h"
#include "scene/layout.h"

/* The scene as it is now, or in `pose` if that is not NULL, on a canvas of this many pixels. */
ld_frame ld_compose(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout, int width,
                    int height);

/* The state of both effects now. */
ld_moment ld_compose_moment(const ld_scene *scene);

/* This too is of now, unless there is a pose. */
ld_hit ld_compose_pick(const ld_scene *scene, const ld_pose *pose, vec2s place);
