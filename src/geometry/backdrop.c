#include "geometry/backdrop.h"

#include "base/memory.h"
#include "base/rect.h"

/* A rectangle's own edge may be antialiased, so it is examined this far in. */
enum { INSET = 2, OPAQUE = 250, WHITISH = 15 };

typedef LD_LIST(ld_pixel) pixel_list;

static ld_pixel pixel_at(ld_image image, int x, int y) { return image.pixels[y * image.width + x]; }

static ld_rect visible_area(ld_image image) {
  ld_rect found = LD_EMPTY_RECT;
  for (int y = 0; y < image.height; y++) {
    int left = 0, right = image.width;
    while (left < right && !pixel_at(image, left, y).a) left++;
    if (left == right) continue;
    while (!pixel_at(image, right - 1, y).a) right--;
    found = ld_rect_union(found, (ld_rect){left, y, right, y + 1});
  }
  return found;
}

static bool is_opaque(ld_image image, ld_rect area) {
  for (int y = area.y0; y < area.y1; y++)
    for (int x = area.x0; x < area.x1; x++)
      if (pixel_at(image, x, y).a < OPAQUE) return false;
  return true;
}

static pixel_list edge_of(ld_image image, ld_rect area) {
  pixel_list edge = {0};
  for (int y = area.y0; y < area.y1; y++) {
    int step = y == area.y0 || y == area.y1 - 1 ? 1 : area.x1 - 1 - area.x0;
    for (int x = area.x0; x < area.x1; x += step) LD_PUSH(edge, pixel_at(image, x, y));
  }
  return edge;
}

/* Boyer and Moore's majority vote. Also gives the share of the pixels that have that colour. */
static ld_pixel commonest(pixel_list pixels, int noise, float *share) {
  ld_pixel leader = {0};
  int lead = 0, matching = 0;
  for (uint32_t i = 0; i < pixels.count; i++) {
    if (lead == 0) leader = pixels.items[i];
    lead += ld_colour_distance(leader, pixels.items[i]) <= noise / 2 ? 1 : -1;
  }
  for (uint32_t i = 0; i < pixels.count; i++)
    matching += ld_colour_distance(leader, pixels.items[i]) <= noise;
  *share = (float)matching / (float)pixels.count;
  return leader;
}

ld_card ld_find_backdrop(ld_image image, const ld_picture_options *options) {
  if (options->backdrop == LD_BACKDROP_KEEP) return (ld_card){0};
  ld_rect visible = visible_area(image), inner = ld_rect_grow(visible, -INSET);
  if (inner.x1 - inner.x0 < 2 || inner.y1 - inner.y0 < 2 || !is_opaque(image, inner))
    return (ld_card){0};

  ld_card card = {.noise = options->kind == LD_PICTURE_KIND_LOSSY ? 20 : 5};
  pixel_list edge = edge_of(image, inner);
  float share;
  card.colour = commonest(edge, card.noise, &share);
  free(edge.items);

  bool white = ld_colour_distance(card.colour, (ld_pixel){255, 255, 255, 255}) <= WHITISH;
  bool fills_image = ld_rect_area(visible) == image.width * image.height;
  /* A tightly cropped logo touches the edge, so white needs only a majority. */
  card.found = white ? share > 0.5f
                     : options->kind != LD_PICTURE_KIND_DRAWING && fills_image && share > 0.8f;
  return card;
}

ld_rect ld_content_of(ld_image image, ld_card card) {
  /* Less than the card's noise, because a thin line is faint in a small copy. */
  const int faintest = 3;
  ld_rect visible = visible_area(image), inner = ld_rect_grow(visible, -1), marks = LD_EMPTY_RECT;
  for (int y = inner.y0; card.found && y < inner.y1; y++)
    for (int x = inner.x0; x < inner.x1; x++)
      if (ld_colour_distance(pixel_at(image, x, y), card.colour) > faintest)
        marks = ld_rect_union(marks, (ld_rect){x, y, x + 1, y + 1});
  bool surrounded =
      marks.x0 > inner.x0 && marks.y0 > inner.y0 && marks.x1 < inner.x1 && marks.y1 < inner.y1;
  return surrounded && !ld_rect_is_empty(marks) ? marks : visible;
}
