/* Everything that effects need to know about one picture, and nothing about GL. */
#pragma once

#include "base/rect.h"
#include "geometry/logo.h"
#include "scene/situation.h"
#include "scene/uniforms.h"

#define LD_WORD_AREA 1.3f     /* The surface that counts of particles are given for. */
#define LD_PARTICLE_LIFE 2.0f /* Seconds, at most. */
#define LD_DEEPEST_CUT 0.65f  /* No cut lies further across the pointer's front. */
#define LD_POST_SPILL 1.4f    /* A post effect ends this far across it. */
#define LD_FINE_GRAIN 0.05f   /* A coarser one can be seen by itself. */
#define LD_EVERYWHERE 1e9f    /* A radius that holds everything. */

/* Which function of common/field.glsl gives the map. */
typedef enum {
  LD_MAP_KIND_STRAIGHT,
  LD_MAP_KIND_BY_LINE, /* Straight, across each line of words by itself. */
  LD_MAP_KIND_NOISE,
  LD_MAP_KIND_RADIAL,
  LD_MAP_KIND_IMAGE,
  LD_MAP_KIND_READING,
} ld_map_kind;

/* What a frame has. A program is compiled with those that it needs. It has no padding. */
typedef struct {
  ld_map_kind map;
  bool pointer, reveal, trail, droop;
  bool progress, rough, second_material, morph;
  bool ragged;
  bool styled;       /* Glow or scorch. */
  bool noise_volume; /* The pointer's noise is that of noise_volume.h, and not the exact one. */
  bool fitted;
  bool textured, lit, coated;
  bool polished; /* A material that reflects. */
} ld_features;

typedef struct {
  float share;             /* From 0 to 1. */
  vec4s boxes[2], gaps[2]; /* Of the first logo and the next, as in the uniforms. */
} ld_morph;

/* Where a post effect changes one logo or material into another, the new one is a second layer,
 * which forms over the first as that comes apart. These are the fields in which it differs. */
typedef struct {
  const ld_logo *logo;
  ld_features has;
  ld_look look;
} ld_layer;

typedef struct {
  ld_uniforms uniforms;
  ld_parameters parameters; /* Resolved. */
  ld_features has;
  ld_situation situation;
  ld_morph morph; /* If it has one. */
  const ld_logo *logo;
  const ld_logo *behind; /* One that shows through the pointer's hole, if any does. */
  bool is_stand_in;      /* It is the next of an overlay, and so not what its underlay shows. */
  ld_layer second;       /* If it has a logo. */
  bool is_second;        /* This is that layer. */
  float area; /* Of the surface that dust leaves, which stays the same through a morph. */
  ld_colour page;
  int width, height;
  float pixel_ratio;
  float css_per_unit; /* On the page, whatever size this frame has. */
  bool is_tiled;      /* Its GPU would sooner clear a whole target than a part of one. */
  int light_mip;      /* Particles are gathered at the frame's size, halved so often. */
  int tier;           /* From 0, which is the best. A slow device has a higher one. */

  bool burns;    /* It has a cut, or dust in the air. */
  bool spreads;  /* Something may lie beyond the surface. */
  ld_rect plume; /* Where that may be. */
  bool gone;     /* No surface is left. */
  bool whole;    /* It is just the logo at rest. */
  bool posed;
  ld_hole hole; /* In the underlay, if there is one. */
  bool blank;   /* It has nothing to add to that. */
} ld_frame;

/* Makes a frame its second layer, or returns false if none is left. */
static inline bool ld_frame_next_layer(ld_frame *frame) {
  if (!frame->second.logo || frame->is_second) return false;
  frame->logo = frame->second.logo;
  frame->has = frame->second.has;
  frame->uniforms.look = frame->second.look;
  return frame->is_second = true;
}

/* Whether a post effect draws it, from a picture of its surface. */
static inline bool ld_frame_is_post(const ld_frame *frame) {
  return frame->burns && ld_is_post(&frame->parameters);
}

/* Whether its surface is drawn only within the hole. */
static inline bool ld_frame_is_patch(const ld_frame *frame) {
  return frame->uniforms.hole.z < LD_EVERYWHERE;
}

/* How far from its centre a pointer effect of this radius changes the surface. */
static inline float ld_pointer_reach(const ld_frame *frame, float radius) {
  const ld_look *look = &frame->uniforms.look;
  if (ld_frame_is_post(frame)) return glm_max(radius + LD_POST_SPILL * look->transition_size, 0);
  float front = glm_max(radius + look->transition_size, 0) * look->droop;
  return glm_max(front, glm_max(radius, 0) + look->offset_distance);
}

/* Whether particles may be in the air. Then it has a history. */
static inline bool ld_frame_has_dust(const ld_frame *frame) {
  return frame->uniforms.dustiness > 0;
}

static inline bool ld_frame_is_cut(const ld_frame *frame) {
  return frame->burns && !frame->gone && (frame->has.pointer || frame->has.progress);
}

/* Whether it is flat content, whose fine grains are all the dust that it has. */
static inline bool ld_frame_crumbles(const ld_frame *frame) {
  const ld_parameters *p = &frame->parameters;
  return frame->logo->flags & LD_LOGO_OVERLAY && !frame->has.ragged && !frame->has.polished &&
         !frame->has.second_material && p->embers + p->smoke + p->drips == 0 &&
         p->noise_size < LD_FINE_GRAIN;
}

/* A trail cuts the far walls of a solid too. */
static inline bool ld_frame_cuts_through(const ld_frame *frame) {
  return frame->has.trail && !(frame->logo->flags & LD_LOGO_THIN);
}

/* Whether liquid lies along its cut. */
static inline bool ld_frame_has_lip(const ld_frame *frame) {
  return ld_frame_is_cut(frame) && frame->has.ragged && frame->situation.molten > 0;
}
