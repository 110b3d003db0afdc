/* Lowers the resolution, a little at a time, while a device cannot keep up. */
#pragma once

/* Zero is full resolution. */
typedef struct {
  int steps_down;
  float slow_seconds, quick_seconds;
} ld_pace;

/* Notes the time between two frames of an animation. */
void ld_pace_note_frame(ld_pace *pace, float seconds);

/* The share of the full width and height to draw, from about a half to 1. */
float ld_pace_scale(const ld_pace *pace);
