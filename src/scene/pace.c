#include "scene/pace.h"

#include "base/vectors.h"

/* A phone that saves power draws 30 frames a second by choice. That costs it one tier, and no more.
 */
static const float SLOW_FRAME = 1 / 27.0f, LAGGING_FRAME = 1 / 45.0f, QUICK_FRAME = 1 / 50.0f;
static const float PATIENCE = 0.6f, CONFIDENCE = 5, STEP = 0.12f;
enum { LOWEST_TIER = 3, MOST_STEPS = 4 };

/* One long stall is the page's doing, and must not count for much. */
static float tallied(float tally, float seconds, float longest) {
  float weight = glm_min(seconds, 0.1f);
  return seconds > longest ? tally + weight : glm_max(tally - 2 * weight, 0);
}

static void change(ld_pace *pace, int tier, int steps_down) {
  *pace = (ld_pace){ld_max(tier, 0), ld_min(steps_down, MOST_STEPS), pace->shared_tier};
}

void ld_pace_note_frame(ld_pace *pace, float seconds, bool has_tiers) {
  pace->slow_seconds = tallied(pace->slow_seconds, seconds, SLOW_FRAME);
  pace->lagging_seconds = tallied(pace->lagging_seconds, seconds, LAGGING_FRAME);
  pace->quick_seconds = seconds < QUICK_FRAME ? pace->quick_seconds + seconds : 0;
  float behind = pace->tier ? pace->slow_seconds : pace->lagging_seconds;
  if (has_tiers && pace->tier < LOWEST_TIER && behind > PATIENCE / 2)
    change(pace, pace->tier + 1, pace->steps_down);
  if (pace->slow_seconds > PATIENCE) change(pace, pace->tier, pace->steps_down + 1);
  if (pace->quick_seconds > CONFIDENCE)
    change(pace, pace->tier - !pace->steps_down, ld_max(pace->steps_down - 1, 0));
}

void ld_pace_share(ld_pace *pace, int *tier) {
  if (pace->tier != pace->shared_tier) *tier = pace->tier;
  pace->tier = pace->shared_tier = *tier;
}

void ld_pace_rest(ld_pace *pace) { change(pace, pace->tier, 0); }

float ld_pace_scale(const ld_pace *pace) { return 1 - STEP * (float)pace->steps_down; }
