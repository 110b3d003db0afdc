/* cglm's by-value API, with the few shapes and helpers that it lacks. */
#pragma once

#include <cglm/struct.h>
#include <float.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  vec3s min, max;
} ld_box;

/* `direction` need not be a unit vector: distances along a ray count in its length. */
typedef struct {
  vec3s origin, direction;
} ld_ray;

#define LD_EMPTY_BOX ((ld_box){{{FLT_MAX, FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX, -FLT_MAX}}})

static inline vec3s ld_vec3(float x, float y, float z) { return (vec3s){{x, y, z}}; }
static inline int ld_min(int a, int b) { return a < b ? a : b; }
static inline int ld_max(int a, int b) { return a > b ? a : b; }

static inline ld_box ld_box_include(ld_box box, vec3s point) {
  return (ld_box){glms_vec3_minv(box.min, point), glms_vec3_maxv(box.max, point)};
}

static inline ld_box ld_box_union(ld_box a, ld_box b) {
  return ld_box_include(ld_box_include(a, b.min), b.max);
}

static inline ld_box ld_box_grow(ld_box box, float by) {
  return (ld_box){glms_vec3_subs(box.min, by), glms_vec3_adds(box.max, by)};
}

static inline vec3s ld_box_size(ld_box box) { return glms_vec3_sub(box.max, box.min); }
static inline vec3s ld_box_centre(ld_box box) { return glms_vec3_center(box.min, box.max); }

/* Corners are numbered 0 to 7. */
static inline vec3s ld_box_corner(ld_box box, int corner) {
  return ld_vec3(corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                 corner & 4 ? box.max.z : box.min.z);
}

/* Perpendicular to a triangle, and twice its area long. */
static inline vec3s ld_area_normal(vec3s a, vec3s b, vec3s c) {
  return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

/* Unlike cglm's, this also normalises the tiny normals of tiny triangles. Zero stays zero. */
static inline vec3s ld_unit(vec3s v) {
  float length = glms_vec3_norm(v);
  return length > 0 && length < FLT_MAX ? glms_vec3_divs(v, length) : ld_vec3(0, 0, 0);
}

/* Clamps to 0..1, and takes NaN to 0. */
static inline float ld_saturate(float value) { return value > 0 ? glm_min(value, 1) : 0; }

static inline float ld_srgb_to_linear(float value) {
  return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}
