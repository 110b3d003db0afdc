/* The order in which the progress takes a logo away. */
#pragma once

#include "scene/frame.h"

/* Call it after ld_set_look. */
void ld_set_map(const ld_scene *scene, float morph, ld_frame *frame);
