/* A value that is drawn to its target as if by a spring, and overshoots it a little. */
#pragma once

#include "base/vectors.h"

/* Zero is at rest at zero. */
typedef struct {
  vec2s value, speed;
} ld_spring;

/* Exact for any length of step. Once it is very near the target, it stops there. */
void ld_spring_advance(ld_spring *spring, vec2s target, float seconds);
