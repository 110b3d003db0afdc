#include "geometry/backdrop.h"

#include "geometry/memory.h"

/* A rectangle's own edge may be antialiased, so it is examined this far in. */
enum { INSET = 2, OPAQUE = 250, WHITISH = 15 };

typedef struct {
  int left, top, right, bottom; /* Inclusive. */
} area;

typedef LD_LIST(ld_pixel) pixel_list;

static ld_pixel pixel_at(ld_image image, int x, int y) { return image.pixels[y * image.width + x]; }

static area visible_area(ld_image image) {
  area found = {image.width, image.height, -1, -1};
  for (int y = 0; y < image.height; y++) {
    int left = 0, right = image.width - 1;
    while (left <= right && !pixel_at(image, left, y).a) left++;
    if (left > right) continue;
    while (!pixel_at(image, right, y).a) right--;
    found = (area){ld_min(found.left, left), ld_min(found.top, y), ld_max(found.right, right), y};
  }
  return found;
}

static bool is_opaque(ld_image image, area card) {
  for (int y = card.top; y <= card.bottom; y++)
    for (int x = card.left; x <= card.right; x++)
      if (pixel_at(image, x, y).a < OPAQUE) return false;
  return true;
}

static pixel_list edge_of(ld_image image, area card) {
  pixel_list edge = {0};
  for (int y = card.top; y <= card.bottom; y++) {
    int step = y == card.top || y == card.bottom ? 1 : card.right - card.left;
    for (int x = card.left; x <= card.right; x += step) LD_PUSH(edge, pixel_at(image, x, y));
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

bool ld_find_backdrop(ld_image image, bool any_colour, int noise, ld_pixel *colour) {
  area visible = visible_area(image);
  area card = {visible.left + INSET, visible.top + INSET, visible.right - INSET,
               visible.bottom - INSET};
  if (card.left >= card.right || card.top >= card.bottom || !is_opaque(image, card)) return false;

  pixel_list edge = edge_of(image, card);
  float share;
  *colour = commonest(edge, noise, &share);
  free(edge.items);

  /* A tightly cropped logo touches the edge, so white needs only a majority. */
  if (ld_colour_distance(*colour, (ld_pixel){255, 255, 255, 255}) <= WHITISH) return share > 0.5f;
  bool fills_image = visible.right - visible.left + 1 == image.width &&
                     visible.bottom - visible.top + 1 == image.height;
  return any_colour && fills_image && share > 0.8f;
}
