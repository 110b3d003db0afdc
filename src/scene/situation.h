/* The circumstances that a look is tuned for. Each is from 0 to 1, and all are 0 for a bold word
 * that burns on a dark page. No shader sees them: src/effects/uniforms.h blends each effect's
 * tuning by them. */
#pragma once

#include "scene/scene.h"

/* clang-format off */
#define LD_SITUATIONS(X) \
  X(pale)          /* The luminance of the background. */ \
  X(thin)          /* The logo is the thin strokes of a page's words. */ \
  X(thin_on_pale) \
  X(deep_on_dark)  /* It gives more layers of flame than a word: a square logo half, and a solid all. */ \
  X(deep_on_pale) \
  X(clean_on_pale) /* Its flame has no soot. */ \
  X(molten)        /* It melts, */ \
  X(molten_thin)   /* and is thin too, */ \
  X(molten_block)  /* or is nearer to a square than to a word. */
/* clang-format on */

#define LD_SITUATION_FIELD(name) float name;
typedef struct {
  LD_SITUATIONS(LD_SITUATION_FIELD)
} ld_situation;

/* `line_height` is that of the logo's first line. */
ld_situation ld_situation_of(const ld_scene *scene, const ld_logo *logo, float line_height);
