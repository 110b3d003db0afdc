/* A film's choreography. Each frame depends on its time alone, so a slow machine makes the same
 * film. */
#pragma once

#include "scene/scene.h"

/* The plain pose that this one's film has at its time. The scene must have a logo. */
ld_pose ld_film_pose(const ld_scene *scene, const ld_pose *pose);
