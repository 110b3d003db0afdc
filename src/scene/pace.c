#include "scene/pace.h"

#include "base/vectors.h"

/* A phone that saves power draws 30 frames a second by choice, which is not slow. */
static const float SLOW_FRAME = 1 / 25.0f, QUICK_FRAME = 1 / 50.0f;
static const float PATIENCE = 0.6f, CONFIDENCE = 5, STEP = 0.12f;
enum { LOWEST_TIER = 3, MOST_STEPS = 4 };

void ld_pace_note_frame(ld_pace *pace, float seconds, bool has_tiers) {
  /* One long stall is the page's doing, and must not count for much. */
  float weight = glm_min(seconds, 0.1f);
  pace->slow_seconds = seconds > SLOW_FRAME ? pace->slow_seconds + weight
                                            : glm_max(pace->slow_seconds - 2 * weight, 0);
  pace->quick_seconds = seconds < QUICK_FRAME ? pace->quick_seconds + weight : 0;
  if (has_tiers && pace->tier < LOWEST_TIER && pace->slow_seconds > PATIENCE / 2)
    *pace = (ld_pace){pace->tier + 1, pace->steps_down};
  if (pace->slow_seconds > PATIENCE)
    *pace = (ld_pace){pace->tier, ld_min(pace->steps_down + 1, MOST_STEPS)};
  if (pace->quick_seconds > CONFIDENCE)
    *pace = pace->steps_down ? (ld_pace){pace->tier, pace->steps_down - 1}
                             : (ld_pace){ld_max(pace->tier - 1, 0)};
}

void ld_pace_rest(ld_pace *pace) { *pace = (ld_pace){pace->tier}; }

float ld_pace_scale(const ld_pace *pace) { return 1 - STEP * (float)pace->steps_down; }
