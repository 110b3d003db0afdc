#include "scene/melt.h"

/* Points of a word that drip if the cut passes them, or stays near. */
static const float WORD_DROPS = 480;
/* The liquid is smooth, so a few texels to a bead are enough. */
static const float MOST_BEAD_TEXELS = 11;
enum { COARSEST_LEVEL = 6 };

void ld_set_slump(ld_look *look, float drips, float wordiness) {
  look->sag = glm_min(2 * drips, 1);
  /* A word shows its slump by its outline. A square logo needs a hole, which sags. */
  look->softness = look->sag * glm_max(wordiness, 0.25f);
  look->gaping = look->sag - look->softness;
  look->holding = look->softness * look->softness * (1 - look->sparseness);
  look->droop = 1 + 1.2f * look->gaping * look->gaping;
  /* Thin strokes would be liquid for several letters to each side of the cut. */
  float narrowing = 1 - 0.3f * look->softness * look->sparseness;
  look->edge_width *= narrowing * narrowing;
  look->border_size *= narrowing;
}

void ld_set_melt(ld_frame *frame, float drips, int shed) {
  ld_look *look = &frame->uniforms.look;
  /* A soft letter's lanes lie apart, and most of its points fall between them. */
  float drops = drips * WORD_DROPS * (1 + 1.6f * look->softness * look->softness) *
                (1 - 0.15f * look->sparseness) * powf(frame->logo->area / LD_WORD_AREA, 0.7f) /
                sqrtf(look->brush_scale);
  /* A drop lands nowhere, so a morph has none. */
  if (look->dustiness > 0 && !(frame->features & LD_WITH_MORPH))
    frame->drop_count = (uint32_t)glm_min(drops, LD_MAX_DROPS);
  look->bead_size = 0.011f + 0.028f * look->brush_scale * (1 - 0.42f * look->sparseness) +
                    0.012f * look->gaping + 1.1f / look->pixels_per_unit;
  look->bead = look->bead_size * look->pixels_per_unit;
  while (look->bead * (float)(1 + shed) > MOST_BEAD_TEXELS && frame->liquid_level < COARSEST_LEVEL)
    look->bead /= 2, frame->liquid_level++;
}
