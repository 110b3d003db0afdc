/* The centre of the pointer effect, and how far the effect has grown. It knows nothing of cameras:
 * its target is already a point in the world. */
#pragma once

#include "base/vectors.h"

/* Seconds for the effect to heal, and for an eager one to grow. */
#define LD_HEAL 0.8f
#define LD_EAGER_GROWTH 0.12f

typedef enum {
  LD_DRIVER_NONE,
  LD_DRIVER_POINTER,
  LD_DRIVER_AUTOPLAY
} ld_driver; /* Who moves it. */

/* Zero is a whole logo at rest. */
typedef struct {
  vec3s centre;
  vec3s lag;      /* The centre, less the target. */
  float strength; /* 0 is healed and 1 is full strength. It moves at a steady rate. */
  ld_driver driver;
  bool relocating; /* Closing the old hole quickly, to open the next in its own place. */
} ld_focus;

/* An eager one keeps up with the pointer, as the head of a trail must. */
typedef enum { LD_MANNER_DISSOLVE, LD_MANNER_REVEAL, LD_MANNER_EAGER } ld_manner;

void ld_focus_advance(ld_focus *focus, ld_driver driver, vec3s target, ld_manner manner,
                      float seconds);

/* The radius that gives the effect a strength. In both modes the shader needs no more. */
float ld_focus_radius(float strength, float radius, float at_rest);

/* The point that autoplay visits. In `reveal` it follows the original's path, which overshoots. */
vec3s ld_autoplay_target(double time, ld_box bounds, bool reveal);
