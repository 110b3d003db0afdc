/* How many grains and sheets a frame has, and where they may come from. */
#pragma once

#include "scene/frame.h"

/* Drops count as smoke: they leave as it does, and go as far. */
static inline bool ld_smokes(const ld_parameters *p) { return p->smoke > 0 || p->drips > 0; }

/* The share of a frame's smoke that is sheets. A sheet knows only where the surface is, and lands
 * nowhere. */
static inline float ld_sheets_of(const ld_frame *frame, const ld_parameters *p) {
  bool all_grains =
      frame->uniforms.look.keeps_colour || frame->features & (LD_WITH_MORPH | LD_WITH_IMAGE_MAP);
  return all_grains || p->smoke == 0 ? 0 : p->sheets;
}

/* Fills in the smoke of a frame that has its look and its history. `area` is that of the surface.
 * Each step of `shed` leaves a third of the grains, which are then larger, and coarsens the sheets.
 */
void ld_set_smoke(ld_frame *frame, const ld_parameters *parameters, float area, float pixel_ratio,
                  int shed);
