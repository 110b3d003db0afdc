/* How many grains a frame's smoke has, and where they may come from. */
#pragma once

#include "scene/frame.h"

/* Fills in the smoke of a frame that has its look and its history. `area` is that of the surface,
 * `thickness` and `sheets` are from 0 to 1, and each step of `shed` leaves a third of the grains,
 * which are then larger. */
void ld_set_smoke(ld_frame *frame, float area, float thickness, float sheets, float pixel_ratio,
                  int shed);
