/* How a scene moves on with time and with what is done to it. Each of these is the heart of the
 * ld_stage function of the same name, which logo_dissolve.h describes. */
#pragma once

#include "scene/progress.h"

void ld_scene_configure(ld_scene *scene, const ld_parameters *resolved, ld_extent extent);
void ld_scene_place(ld_scene *scene, const ld_placement *placement);
void ld_scene_show(ld_scene *scene, const ld_logo *logo, float seconds); /* The caller keeps it. */
void ld_scene_show_next(ld_scene *scene, const ld_logo *logo);
void ld_scene_point(ld_scene *scene, ld_pointer action, vec2s place);
bool ld_scene_is_moving(const ld_scene *scene);
void ld_scene_advance(ld_scene *scene, float seconds);
