#include "scene/tween.h"

float ld_ease(ld_easing easing, float share) {
  float low = 0, high = 1;
  for (int i = 0; i < 24; i++) {
    float middle = (low + high) / 2;
    if (glm_bezier(middle, 0, easing.x1, easing.x2, 1) < share) low = middle;
    else high = middle;
  }
  return glm_bezier(low, 0, easing.y1, easing.y2, 1);
}

static float value_at(const ld_tween *tween, float elapsed) {
  if (elapsed >= tween->duration) return tween->to;
  if (elapsed <= 0) return tween->from;
  float share = elapsed / tween->duration, left = 1 - share;
  /* The second term starts at the carried speed, and dies away smoothly. */
  return ld_saturate(glm_lerp(tween->from, tween->to, ld_ease(tween->easing, share)) +
                     tween->carried_speed * elapsed * left * left * left);
}

static float speed_of(const ld_tween *tween) {
  const float instant = 0.002f;
  return (value_at(tween, tween->elapsed + instant) - value_at(tween, tween->elapsed)) / instant;
}

void ld_tween_start(ld_tween *tween, float to, ld_timing timing) {
  ld_tween next = {.value = tween->value,
                   .from = tween->value,
                   .to = to,
                   .duration = timing.seconds,
                   .elapsed = tween->running ? glm_min(tween->elapsed, 0) : -timing.delay,
                   .easing = timing.easing,
                   .running = true};
  if (tween->running && tween->elapsed > 0) next.carried_speed = speed_of(tween) - speed_of(&next);
  *tween = next;
}

void ld_tween_set(ld_tween *tween, float value) { *tween = (ld_tween){.value = value}; }

bool ld_tween_advance(ld_tween *tween, float seconds) {
  if (!tween->running) return false;
  tween->elapsed += seconds;
  tween->value = value_at(tween, tween->elapsed);
  tween->running = tween->elapsed < tween->duration;
  return !tween->running;
}
