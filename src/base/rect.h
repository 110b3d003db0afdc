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
