/* The uniforms of a frame that follow from its parameters and its layout. */
#pragma once

#include "scene/frame.h"
#include "scene/layout.h"

/* `disturbance` is how far it is from rest, from 0 to 1. */
void ld_set_look(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout,
                 float disturbance, ld_frame *frame);

/* A logo's corner and size, as the uniforms have them. */
vec4s ld_box_of(const ld_logo *logo);
