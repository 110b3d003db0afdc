/* Everything that the renderer needs to know about one picture, and nothing about GL. */
#pragma once

#include "geometry/logo.h"
#include "scene/uniforms.h"

#define LD_MAX_EMBERS 50000
#define LD_EMBER_LIFE 2.0 /* Seconds, at most. */

/* clang-format off */
/* What a shader is compiled with. X(LIT) is the bit LD_WITH_LIT here, and the macro LIT in GLSL. */
#define LD_FEATURES(X) \
  X(POINTER) X(REVEAL) X(PROGRESS) X(TRANSITION) \
  X(STYLED) /* Glow or scorch. */ \
  X(LIT) X(TEXTURED) X(SECOND_MATERIAL) \
  X(NOISE_MAP) X(RADIAL_MAP) X(IMAGE_MAP) /* With none of them, the map is straight. */ \
  X(ROUGH) \
  X(STEP_VIEW) X(MASK_VIEW) X(NOISE_VIEW) X(CUTOUT_VIEW) \
  X(FITTED) X(GRAIN) /* The pointer's noise is that of grain.h, and not the exact one. */ \
  X(VERTEX_COLOURS) X(IMAGE_COLOURS) X(ALPHA) /* These depend on the part. */

#define LD_FEATURE_INDEX(name) LD_INDEX_OF_##name,
#define LD_FEATURE_BIT(name) LD_WITH_##name = 1 << LD_INDEX_OF_##name,
enum { LD_FEATURES(LD_FEATURE_INDEX) LD_FEATURE_COUNT };
enum { LD_FEATURES(LD_FEATURE_BIT) };
/* clang-format on */

#define LD_MAP_FEATURES (LD_WITH_NOISE_MAP | LD_WITH_RADIAL_MAP | LD_WITH_IMAGE_MAP | LD_WITH_ROUGH)

typedef struct {
  ld_uniforms uniforms;
  const ld_logo *logo;
  ld_colour page;
  int width, height;
  uint32_t features, ember_count;
  bool gone; /* No surface is left. */
  bool grid;
  bool whole; /* It is just the logo at rest. */
} ld_frame;
