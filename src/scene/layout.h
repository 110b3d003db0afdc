/* How a scene, which must have a logo, lies in its box: the camera, the scale of the effect, and
 * how far the canvas reaches past the box. */
#pragma once

#include "scene/scene.h"

/* A 4K screen's pixels, and a side that every WebGL2 phone can draw. */
#define LD_MOST_PIXELS (3840.0f * 2160)
#define LD_LONGEST_SIDE 4096.0f

typedef struct {
  mat4s camera;          /* From the world to the box. */
  vec2s box_share;       /* Of the canvas's width and height. */
  float pixels_per_unit; /* CSS pixels, on the logo's plane. */
  float css_per_unit;    /* The same, but in a picture it stays that of the page. */
  float brush_scale;     /* Multiplies every length of the effect. */
  float bleed;           /* CSS pixels on each side, and a whole number of the device's. */
  int tier;              /* The quality tier, from 0, which is the best. */
  ld_underlay underlay;
} ld_layout;

ld_layout ld_layout_of(const ld_scene *scene, double time);

/* For a logo with no dust about it, which needs none of a large bleed. */
ld_layout ld_layout_at_rest(const ld_scene *scene);

/* The same logo and effect in a picture of this size in CSS pixels, with room around it and no
 * bleed or underlay. */
ld_layout ld_layout_for_picture(const ld_scene *scene, double time, vec2s size);

/* The width of the box that suits the logo, over its height. */
float ld_natural_aspect(const ld_scene *scene);
