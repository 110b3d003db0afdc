#include "scene/history.h"

#include "base/memory.h"
#include "scene/waves.h"

#include <string.h>

static const float FASTEST = 5; /* Scene units a second. */

void ld_history_reset(ld_history *history, ld_moment now) {
  history->now = now;
  for (size_t i = 0; i < LD_COUNT_OF(history->past); i++) history->past[i] = now;
}

void ld_history_jump(ld_history *history, ld_moment now) {
  history->now.centre = history->past[0].centre = now.centre;
  history->now.radius = history->past[0].radius = now.radius;
}

float ld_history_age(double time, int index) {
  return index ? ld_wrap_time(time, LD_HISTORY_STEP) + (float)(LD_HISTORY_STEP * (index - 1)) : 0;
}

static vec2s velocity_between(ld_moment earlier, ld_moment later) {
  vec2s speed = glms_vec2_divs(glms_vec2(glms_vec3_sub(later.centre, earlier.centre)),
                               (float)LD_HISTORY_STEP);
  return glms_vec2_scale(speed, FASTEST / glm_max(glms_vec2_norm(speed), FASTEST));
}

void ld_history_record(ld_history *history, ld_moment now, double time, float seconds) {
  double crossed = floor(time / LD_HISTORY_STEP) - floor((time - seconds) / LD_HISTORY_STEP);
  for (int index = crossed < LD_HISTORY_LENGTH ? (int)crossed : LD_HISTORY_LENGTH; index > 0;
       index--) {
    float back = ld_saturate(ld_history_age(time, index) / seconds);
    ld_moment then = {.centre = glms_vec3_lerp(now.centre, history->now.centre, back),
                      .radius = glm_lerp(now.radius, history->now.radius, back),
                      .map_level = glm_lerp(now.map_level, history->now.map_level, back)};
    then.velocity = velocity_between(history->past[0], then);
    memmove(&history->past[1], &history->past[0], sizeof history->past - sizeof then);
    history->past[0] = then;
  }
  history->now = now;
}
