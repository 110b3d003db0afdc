/* The path that the pointer has burnt, seen from the front. It is a line of few points, because a
 * shader measures the distance to all of it. */
#pragma once

#include "scene/uniforms.h"

typedef struct {
  vec2s place;
  double time, stroke_start;
  bool joined; /* To the point before it. */
} ld_trail_point;

/* Zero is no path. */
typedef struct {
  ld_trail_point points[LD_TRAIL_LENGTH]; /* The oldest first. */
  int count;
  bool drawing; /* The next point joins the last. */
} ld_trail;

void ld_trail_extend(ld_trail *trail, vec2s place, double time);

/* Drops what has healed, after staying burnt for `hold` seconds. */
void ld_trail_heal(ld_trail *trail, double time, float hold);

/* How burnt a point is, as a focus's strength. */
float ld_trail_strength(const ld_trail_point *point, double time, float hold);
