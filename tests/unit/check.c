#include "check.h"

#include <stdlib.h>

void fail(const char *file, int line, const char *claim) {
  (void)fprintf(stderr, "%s:%d: %s\n", file, line, claim);
  abort();
}

void check_near(const char *file, int line, double actual, double expected, double tolerance) {
  if (fabs(actual - expected) <= tolerance) return;
  (void)fprintf(stderr, "%g is not within %g of %g\n", actual, tolerance, expected);
  fail(file, line, "CHECK_NEAR");
}

uint32_t random_below(uint32_t limit) {
  static uint64_t state = 2024;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(state >> 33) % limit;
}

float random_between(float low, float high) {
  return low + (high - low) * (float)random_below(1 << 24) / (1 << 24);
}

vec3s random_point(float reach) {
  vec3s point;
  for (int axis = 0; axis < 3; axis++) point.raw[axis] = random_between(-reach, reach);
  return point;
}
