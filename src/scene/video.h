/* A video's choreography. Each frame depends on its time alone, so a slow machine makes the same
 * video. */
#pragma once

#include "scene/scene.h"

/* The plain pose that this one's video has at its time. The scene must have a logo. */
ld_pose ld_video_pose(const ld_scene *scene, const ld_pose *pose);
