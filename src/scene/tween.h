/* A value from 0 to 1 that eases to a target, and can change its mind without a jolt. */
#pragma once

#include "base/vectors.h"
#include "logo_dissolve.h"

/* Zero is at rest at 0. */
typedef struct {
  float value, from, to;
  float duration, elapsed; /* Seconds. It waits while the second is below 0. */
  float carried_speed;     /* What an interrupted motion had beyond the new one's start. */
  ld_easing easing;
  bool running;
} ld_tween;

float ld_ease(ld_easing easing, float share);
/* One that is under way does not wait again. */
void ld_tween_start(ld_tween *tween, float to, ld_timing timing);
/* Stops at this value. */
void ld_tween_set(ld_tween *tween, float value);
/* Returns whether the tween ended in this step. */
bool ld_tween_advance(ld_tween *tween, float seconds);
