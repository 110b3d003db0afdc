/* Periodic functions of a clock that may run for days. They wrap it while it is still a double. */
#pragma once

#include "base/vectors.h"

/* From 0 up to `period`. */
static inline float ld_wrap_time(double time, double period) {
  return (float)(time - floor(time / period) * period);
}

static inline float ld_sin(double angle) { return sinf(ld_wrap_time(angle, 2 * GLM_PI)); }
static inline float ld_cos(double angle) { return ld_sin(angle + GLM_PI_2); }
