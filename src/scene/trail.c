#include "scene/trail.h"

#include "scene/waves.h"

#include <string.h>

static const float FASTEST_STIR = 5; /* Scene units a second. */

void ld_trail_reset(ld_trail *trail, ld_moment now) {
  trail->now = now;
  for (size_t i = 0; i < LD_COUNT_OF(trail->past); i++) trail->past[i] = now;
}

float ld_trail_age(double time, int index) {
  return index ? ld_wrap_time(time, LD_TRAIL_STEP) + (float)(LD_TRAIL_STEP * (index - 1)) : 0;
}

static vec2s stir_between(ld_moment earlier, ld_moment later) {
  vec2s speed =
      glms_vec2_divs(glms_vec2(glms_vec3_sub(later.centre, earlier.centre)), (float)LD_TRAIL_STEP);
  return glms_vec2_scale(speed, FASTEST_STIR / glm_max(glms_vec2_norm(speed), FASTEST_STIR));
}

void ld_trail_record(ld_trail *trail, ld_moment now, double time, float seconds) {
  double crossed = floor(time / LD_TRAIL_STEP) - floor((time - seconds) / LD_TRAIL_STEP);
  for (int index = crossed < LD_TRAIL_LENGTH ? (int)crossed : LD_TRAIL_LENGTH; index > 0; index--) {
    float back = ld_saturate(ld_trail_age(time, index) / seconds);
    ld_moment then = {.centre = glms_vec3_lerp(now.centre, trail->now.centre, back),
                      .radius = glm_lerp(now.radius, trail->now.radius, back),
                      .amount = glm_lerp(now.amount, trail->now.amount, back)};
    then.stir = stir_between(trail->past[0], then);
    memmove(&trail->past[1], &trail->past[0], sizeof trail->past - sizeof then);
    trail->past[0] = then;
  }
  trail->now = now;
}
