/* Asks less of a device, a little at a time, while it cannot keep up: first it lowers the
 * effects' quality tier, and only then resolution. */
#pragma once

#include <stdbool.h>

/* Zero asks for everything. */
typedef struct {
  int tier, steps_down;
  int shared_tier; /* When it was last shared. */
  float slow_seconds, lagging_seconds, quick_seconds;
} ld_pace;

/* Notes the time between two frames of an animation. */
void ld_pace_note_frame(ld_pace *pace, float seconds, bool has_tiers);

/* Tells other stages of a change of tier, or else takes theirs. */
void ld_pace_share(ld_pace *pace, int *tier);

/* A logo at rest has all its pixels. Its tier stays, since the device is the same. */
void ld_pace_rest(ld_pace *pace);

/* The share of the full width and height to draw, from about a half to 1. */
float ld_pace_scale(const ld_pace *pace);
