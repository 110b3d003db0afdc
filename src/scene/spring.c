#include "scene/spring.h"

/* For each second: how fast the swing dies away, and its radians. */
static const float DECAY = 5, RATE = 8;

void ld_spring_advance(ld_spring *spring, vec2s target, float seconds) {
  float left = expf(-DECAY * seconds);
  float cosine = left * cosf(RATE * seconds), sine = left * sinf(RATE * seconds) / RATE;
  for (int axis = 0; axis < 2; axis++) {
    float offset = spring->value.raw[axis] - target.raw[axis], speed = spring->speed.raw[axis];
    float push = speed + DECAY * offset;
    speed = speed * cosine - (DECAY * push + RATE * RATE * offset) * sine;
    offset = offset * cosine + push * sine;
    if (fabsf(offset) + fabsf(speed) / RATE < 0.001f) offset = speed = 0;
    spring->value.raw[axis] = target.raw[axis] + offset;
    spring->speed.raw[axis] = speed;
  }
}
