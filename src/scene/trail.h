/* The last two seconds of the effect. Embers keep no state: each finds in this history the moment
 * when its piece of surface vanished. The moments lie on a fixed grid of times, so that the answer
 * is the same on every frame and at every frame rate. */
#pragma once

#include "scene/frame.h"

typedef struct {
  ld_moment past[LD_TRAIL_LENGTH - 1]; /* The newest first. */
  ld_moment now;
} ld_trail;

/* Makes it as if things had always been so. */
void ld_trail_reset(ld_trail *trail, ld_moment now);

/* Records that `now` holds at `time`, `seconds` after the last call. */
void ld_trail_record(ld_trail *trail, ld_moment now, double time, float seconds);

/* How long before `time` entry `index` of a frame's trail lies. Entry 0 is the present. */
float ld_trail_age(double time, int index);
