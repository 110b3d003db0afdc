/* Smoke, for the effects that show it or send it somewhere else. */
#pragma once

#include "effects/effect.h"

/* From 0 to 1: how much it draws together into tongues. */
static inline float ld_cohesion_of(const ld_parameters *p) { return glm_min(p->sheets / 0.7f, 1); }

/* Its particles, which lack their vertex shader's main(). */
ld_pass ld_smoke_pass(const ld_drawing *drawing);

/* How much of the page one particle covers. */
float ld_smoke_particle_alpha(const ld_frame *frame);
