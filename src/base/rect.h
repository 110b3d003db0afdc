/* Rectangles of pixels. */
#pragma once

#include "base/vectors.h"
#include "logo_dissolve.h"

/* The one empty rectangle that adds nothing to a union. */
#define LD_EMPTY_RECT ((ld_rect){INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN})

static inline bool ld_rect_is_empty(ld_rect rect) {
  return rect.x0 >= rect.x1 || rect.y0 >= rect.y1;
}

static inline int ld_rect_area(ld_rect rect) {
  return ld_rect_is_empty(rect) ? 0 : (rect.x1 - rect.x0) * (rect.y1 - rect.y0);
}

static inline vec4s ld_rect_corners(ld_rect rect) {
  return (vec4s){{(float)rect.x0, (float)rect.y0, (float)rect.x1, (float)rect.y1}};
}

static inline ld_rect ld_rect_grow(ld_rect rect, int by) {
  return (ld_rect){rect.x0 - by, rect.y0 - by, rect.x1 + by, rect.y1 + by};
}

static inline ld_rect ld_rect_union(ld_rect a, ld_rect b) {
  return (ld_rect){ld_min(a.x0, b.x0), ld_min(a.y0, b.y0), ld_max(a.x1, b.x1), ld_max(a.y1, b.y1)};
}

static inline ld_rect ld_rect_intersection(ld_rect a, ld_rect b) {
  ld_rect both = {ld_max(a.x0, b.x0), ld_max(a.y0, b.y0), ld_min(a.x1, b.x1), ld_min(a.y1, b.y1)};
  return ld_rect_is_empty(both) ? LD_EMPTY_RECT : both;
}

static inline bool ld_rect_contains(ld_rect outer, ld_rect inner) {
  return ld_rect_area(ld_rect_intersection(outer, inner)) == ld_rect_area(inner);
}

/* One of the four parts of `outer` that lie outside `inner`: left, right, below or above. */
static inline ld_rect ld_rect_beside(ld_rect outer, ld_rect inner, int side) {
  inner = ld_rect_intersection(outer, inner);
  if (ld_rect_is_empty(inner)) return side ? LD_EMPTY_RECT : outer;
  if (side > 1) outer.x0 = inner.x0, outer.x1 = inner.x1;
  if (side == 0) outer.x1 = inner.x0;
  if (side == 1) outer.x0 = inner.x1;
  if (side == 2) outer.y1 = inner.y0;
  if (side == 3) outer.y0 = inner.y1;
  return outer;
}
