/* Everything that the renderer needs to know about one picture, and nothing about GL. */
#pragma once

#include "geometry/logo.h"
#include "scene/uniforms.h"

#define LD_MAX_EMBERS 50000
#define LD_MAX_DROPS 4096
#define LD_WORD_AREA 1.3f  /* The surface that counts of dust are given for. */
#define LD_EMBER_LIFE 2.0  /* Seconds, at most. */
#define LD_EVERYWHERE 1e9f /* A radius that holds everything. */

/* clang-format off */
/* What a shader is compiled with. X(LIT) is the bit LD_WITH_LIT here, and the macro LIT in GLSL. */
#define LD_FEATURES(X) \
  X(POINTER) X(REVEAL) X(PROGRESS) X(MORPH) X(TRAIL) X(RAGGED) X(MELTS) \
  X(STYLED) /* Glow or scorch. */ \
  X(LIT) X(COATED) X(POLISHED) /* A material that reflects. */ \
  X(TEXTURED) X(SECOND_MATERIAL) \
  X(NOISE_MAP) X(RADIAL_MAP) X(IMAGE_MAP) X(READING_MAP) /* With none of them, the map is straight. */ \
  X(ROUGH) \
  X(STEP_VIEW) X(MASK_VIEW) X(NOISE_VIEW) X(CUTOUT_VIEW) \
  X(FITTED) X(GRAIN) /* The pointer's noise is that of grain.h, and not the exact one. */ \
  X(VERTEX_COLOURS) X(IMAGE_COLOURS) X(EMISSION) X(ALPHA) /* These depend on the part, */ \
  X(SMOKE) X(GATHERED) X(HALO) X(EIGHT_BITS) /* and these on the pass. */

#define LD_FEATURE_INDEX(name) LD_INDEX_OF_##name,
#define LD_FEATURE_BIT(name) LD_WITH_##name = 1 << LD_INDEX_OF_##name,
enum { LD_FEATURES(LD_FEATURE_INDEX) LD_FEATURE_COUNT };
enum { LD_FEATURES(LD_FEATURE_BIT) };
/* clang-format on */

#define LD_MAP_FEATURES \
  (LD_WITH_NOISE_MAP | LD_WITH_RADIAL_MAP | LD_WITH_IMAGE_MAP | LD_WITH_READING_MAP | LD_WITH_ROUGH)

/* Each of `points` points of the surface is the birthplace of `copies` grains. */
typedef struct {
  uint32_t points, copies;
  float left, right; /* Only those between these, on the logo at rest, may be in the air. */
  float sheets;      /* How many times over they cover the surface that they leave. */
  float nodes;       /* In the net of one sheet. */
} ld_smoke;

typedef struct {
  ld_uniforms uniforms;
  const ld_logo *logo;
  ld_colour page;
  int width, height;
  uint32_t features, ember_count, drop_count;
  ld_smoke smoke;
  int liquid_level; /* How many times the frame is halved for its melt. */
  float halo;       /* Pixels: about how far the bloom reaches, or 0 if there is none. */
  bool gone;        /* No surface is left. */
  bool grid;
  bool lights_all; /* Also the parts that the file calls unlit. */
  bool whole;      /* It is just the logo at rest. */
  bool posed;
  ld_hole hole; /* In the underlay, if there is one. */
  bool blank;   /* It has nothing to add to that. */
} ld_frame;

/* Whether its surface is drawn only within the hole. */
static inline bool ld_frame_is_patch(const ld_frame *frame) {
  return frame->uniforms.hole.z < LD_EVERYWHERE;
}

/* How far from its centre a pointer effect of this radius changes the surface. */
static inline float ld_pointer_reach(const ld_frame *frame, float radius) {
  const ld_look *look = &frame->uniforms.look;
  float front = glm_max(radius + look->transition_size, 0) * look->droop;
  return glm_max(front, glm_max(radius, 0) + look->offset_distance);
}

static inline bool ld_frame_has_dust(const ld_frame *frame) {
  return frame->ember_count || frame->drop_count || frame->smoke.copies;
}

static inline bool ld_frame_is_cut(const ld_frame *frame) {
  return !frame->gone && frame->features & (LD_WITH_POINTER | LD_WITH_PROGRESS);
}

/* Whether liquid lies along its cut, once it has one. */
static inline bool ld_cut_has_lip(const ld_frame *frame) {
  return frame->features & LD_WITH_MELTS && frame->features & LD_WITH_RAGGED;
}

static inline bool ld_frame_has_lip(const ld_frame *frame) {
  return ld_frame_is_cut(frame) && ld_cut_has_lip(frame);
}

static inline bool ld_frame_melts(const ld_frame *frame) {
  return frame->drop_count || ld_frame_has_lip(frame);
}

/* Whether anything may lie beyond the surface. */
static inline bool ld_frame_spreads(const ld_frame *frame) {
  return ld_frame_has_dust(frame) || ld_frame_has_lip(frame) || frame->halo > 0;
}
