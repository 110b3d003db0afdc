/* The separate shapes in a picture. */
#pragma once

#include "base/rect.h"
#include "pictures.h"

typedef struct {
  ld_rect box;
  int area, start; /* Its pixels are at `start` in `members`. */
} shape;

static int members[PIXELS];
static shape shapes[PIXELS];

/* Pixels with at least this alpha, joined by their sides. Returns how many shapes they make. */
static inline int find_shapes(const ld_pixel *pixels, int least) {
  static bool seen[PIXELS];
  for (int i = 0; i < PIXELS; i++) seen[i] = pixels[i].a < least;
  int count = 0, end = 0;
  for (int first = 0; first < PIXELS; first++) {
    if (seen[first]) continue;
    shape found = {LD_EMPTY_RECT, 0, end};
    seen[members[end++] = first] = true;
    for (; found.start + found.area < end; found.area++) {
      int own = members[found.start + found.area], x = own % WIDTH, y = own / WIDTH;
      found.box = ld_rect_union(found.box, (ld_rect){x, y, x + 1, y + 1});
      const int sides[] = {own - (x > 0), own + (x + 1 < WIDTH), own - WIDTH * (y > 0),
                           own + WIDTH * (y + 1 < HEIGHT)};
      for (int k = 0; k < 4; k++)
        if (!seen[sides[k]]) seen[members[end++] = sides[k]] = true;
    }
    shapes[count++] = found;
  }
  return count;
}

static inline int width_of(shape of) { return of.box.x1 - of.box.x0; }
static inline int height_of(shape of) { return of.box.y1 - of.box.y0; }

static inline vec2s member_of(shape of, int index) {
  div_t place = div(members[of.start + index], WIDTH);
  return (vec2s){{(float)place.rem, (float)place.quot}};
}
