/* All that the native tests need of a framework. */
#pragma once

#include "base/vectors.h"

#include <stdio.h>

_Noreturn void fail(const char *file, int line, const char *claim);
void check_near(const char *file, int line, double actual, double expected, double tolerance);

#define CHECK(claim) ((claim) ? (void)0 : fail(__FILE__, __LINE__, #claim))
#define CHECK_NEAR(actual, expected, tolerance) \
  check_near(__FILE__, __LINE__, actual, expected, tolerance)

void add_test(const char *name, void (*run)(void));

#define TEST(name) \
  static void name(void); \
  __attribute__((constructor)) static void add_##name(void) { add_test(#name, name); } \
  static void name(void)

/* The same numbers on every run. */
uint32_t random_below(uint32_t limit);
float random_between(float low, float high);
vec3s random_point(float reach);
