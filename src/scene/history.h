/* The last two seconds of the effect. Embers keep no state: each finds here the moment
 * when its piece of surface vanished. The moments lie on a fixed grid of times, so that the answer
 * is the same on every frame and at every frame rate. */
#pragma once

#include "scene/uniforms.h"

#define LD_HISTORY_STEP 0.1 /* Seconds between moments. */

/* The state of both effects at one time. */
typedef struct {
  vec3s centre;
  float radius;
  vec2s velocity;
  float map_level;
} ld_moment;

typedef struct {
  ld_moment past[LD_HISTORY_LENGTH - 1]; /* The newest first. */
  ld_moment now;
} ld_history;

/* Makes it as if things had always been so. */
void ld_history_reset(ld_history *history, ld_moment now);

/* Takes the effect to where `now` is, without crossing what lies between. */
void ld_history_jump(ld_history *history, ld_moment now);

/* Records that `now` holds at `time`, `seconds` after the last call. */
void ld_history_record(ld_history *history, ld_moment now, double time, float seconds);

/* How long before `time` entry `index` of a frame's history lies. Entry 0 is the present. */
float ld_history_age(double time, int index);
