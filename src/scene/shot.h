/* What one frame is of: a scene as it is, or as a pose would have it. */
#pragma once

#include "scene/frame.h"
#include "scene/layout.h"

typedef struct {
  ld_scene scene; /* A copy, so that a pose changes nothing. */
  ld_pose pose;   /* Without one, it has only the scene's time. */
  bool posed;
} ld_shot;

/* The scene must have a logo, and the pose may be NULL. */
ld_shot ld_shot_of(const ld_scene *scene, const ld_pose *pose);

ld_frame ld_shot_frame(const ld_shot *shot, const ld_layout *layout, int width, int height);
ld_hit ld_shot_pick(const ld_shot *shot, vec2s place);

/* In its own box. At rest, that needs less of an explicit bleed. */
ld_layout ld_shot_layout(const ld_shot *shot);
