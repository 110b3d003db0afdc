#include "geometry/backdrop.h"

#include "base/memory.h"
#include "base/rect.h"

/* A rectangle's own edge may be antialiased, so it is examined this far in. */
enum { INSET = 2, OPAQUE = 250, WHITISH = 15 };
enum { LEAST_NOISE = 5, MOST_NOISE = 40, UNEVEN = 20 }; /* Levels of 255. */
enum { RIM = 5 };                                       /* Pixels. */
/* The least ratio of contrast that shows, and the share of an outline that may fall below it. */
static const float FAINT = 1.45f, MOST_LOST = 0.15f;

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
  for (int side = 0; side < 2; side++) {
    for (int x = area.x0; x < area.x1; x++)
      LD_PUSH(edge, pixel_at(image, x, side ? area.y1 - 1 : area.y0));
    for (int y = area.y0; y < area.y1; y++)
      LD_PUSH(edge, pixel_at(image, side ? area.x1 - 1 : area.x0, y));
  }
  return edge;
}

static int median_of(const uint32_t counts[256], uint32_t total) {
  int level = 0;
  for (uint32_t below = counts[0]; 2 * below < total; below += counts[level]) level++;
  return level;
}

static ld_pixel median_colour(pixel_list pixels) {
  uint32_t counts[3][256] = {0};
  for (const ld_pixel *p = pixels.items; p < pixels.items + pixels.count; p++)
    counts[0][p->r]++, counts[1][p->g]++, counts[2][p->b]++;
  return (ld_pixel){(uint8_t)median_of(counts[0], pixels.count),
                    (uint8_t)median_of(counts[1], pixels.count),
                    (uint8_t)median_of(counts[2], pixels.count), 255};
}

/* The usual step from one pixel to the next, which a gradient or a mark hardly adds to. */
static int noise_of(pixel_list pixels) {
  uint32_t counts[256] = {0};
  for (uint32_t i = 1; i < pixels.count; i++)
    counts[ld_colour_distance(pixels.items[i - 1], pixels.items[i])]++;
  return median_of(counts, pixels.count - 1);
}

static float share_near(pixel_list pixels, ld_pixel colour, int distance) {
  int matching = 0;
  for (uint32_t i = 0; i < pixels.count; i++)
    matching += ld_colour_distance(colour, pixels.items[i]) <= distance;
  return (float)matching / (float)pixels.count;
}

/* On a clean backdrop, only a few pixels of each outline are nearly its colour but not quite. */
static bool is_stained(ld_image image, ld_found_backdrop backdrop) {
  int stains = 0, crossings = 0;
  for (int i = 0, last = 0; i < image.width * image.height; i++) {
    int distance = ld_colour_distance(image.pixels[i], backdrop.colour);
    stains += distance > 0 && distance <= backdrop.noise;
    crossings += (distance > backdrop.noise) != (last > backdrop.noise);
    last = distance;
  }
  return 2 * stains > crossings;
}

/* With the flare of a screen, so that two of them have a ratio of contrast. */
static float luminance_of(ld_pixel pixel) {
  vec3s srgb = glms_vec3_divs(ld_vec3(pixel.r, pixel.g, pixel.b), 255);
  return glms_vec3_dot(glms_vec3_mul(srgb, srgb), ld_vec3(0.21f, 0.72f, 0.07f)) + 0.05f;
}

static float contrast_of(ld_pixel one, ld_pixel other) {
  float ratio = luminance_of(one) / luminance_of(other);
  return glm_max(ratio, 1 / ratio);
}

/* The colour of a mark that begins here, past its antialiasing. */
static ld_pixel rim_colour(const ld_pixel *first, int most, ld_pixel backdrop) {
  ld_pixel strongest = *first;
  for (int i = 1; i < ld_min(most, RIM); i++)
    if (ld_colour_distance(first[i], backdrop) > ld_colour_distance(strongest, backdrop))
      strongest = first[i];
  return strongest;
}

/* Whether much of the outline that shows on the backdrop would not on the page. */
static bool is_needed(ld_image image, ld_rect area, ld_found_backdrop backdrop, ld_colour page) {
  ld_pixel behind = {(uint8_t)(255 * page.r), (uint8_t)(255 * page.g), (uint8_t)(255 * page.b)};
  int shown = 0, lost = 0;
  for (int y = area.y0; y < area.y1; y++) {
    const ld_pixel *row = &image.pixels[(size_t)y * (size_t)image.width];
    for (int x = area.x0, was_mark = false; x < area.x1; x++) {
      bool is_mark = ld_colour_distance(row[x], backdrop.colour) > backdrop.noise + UNEVEN;
      if (is_mark && !was_mark) {
        ld_pixel rim = rim_colour(&row[x], area.x1 - x, backdrop.colour);
        bool shows = contrast_of(rim, backdrop.colour) >= FAINT;
        shown += shows;
        lost += shows && contrast_of(rim, behind) < FAINT;
      }
      was_mark = is_mark;
    }
  }
  return (float)lost > MOST_LOST * (float)shown;
}

ld_found_backdrop ld_find_backdrop(ld_image image, const ld_picture_options *options) {
  ld_rect visible = visible_area(image), inner = ld_rect_grow(visible, -INSET);
  if (inner.x1 - inner.x0 < 2 || inner.y1 - inner.y0 < 2 || !is_opaque(image, inner))
    return (ld_found_backdrop){0};

  pixel_list edge = edge_of(image, inner);
  ld_found_backdrop backdrop = {.colour = median_colour(edge), .noise = LEAST_NOISE};
  bool raster = options->kind == LD_PICTURE_KIND_RASTER;
  if (raster) backdrop.noise += ld_min(3 * noise_of(edge), MOST_NOISE);
  /* A scan or a photograph of a backdrop is never quite even. */
  while (raster && backdrop.noise < UNEVEN &&
         share_near(edge, backdrop.colour, backdrop.noise - 2) <
             share_near(edge, backdrop.colour, UNEVEN) - 0.1f)
    backdrop.noise++;
  float share = share_near(edge, backdrop.colour, backdrop.noise);
  free(edge.items);

  bool white = ld_colour_distance(backdrop.colour, (ld_pixel){255, 255, 255, 255}) <= WHITISH;
  bool fills_image = ld_rect_area(visible) == image.width * image.height;
  /* A tightly cropped logo touches the edge, so white needs only a majority. */
  backdrop.exists = white ? share > 0.5f : raster && fills_image && share > 0.8f;
  backdrop.drops = backdrop.exists && options->backdrop != LD_BACKDROP_KEEP &&
                   !(options->page.a > 0 && is_needed(image, inner, backdrop, options->page));
  backdrop.is_noisy = backdrop.drops && raster && is_stained(image, backdrop);
  return backdrop;
}

ld_rect ld_content_of(ld_image image, ld_found_backdrop backdrop) {
  /* Less than the backdrop's noise, because a thin line is faint in a small copy. */
  int faintest = backdrop.noise - 2;
  ld_rect visible = visible_area(image), inner = ld_rect_grow(visible, -1), marks = LD_EMPTY_RECT;
  for (int y = inner.y0; backdrop.drops && y < inner.y1; y++)
    for (int x = inner.x0; x < inner.x1; x++)
      if (ld_colour_distance(pixel_at(image, x, y), backdrop.colour) > faintest)
        marks = ld_rect_union(marks, (ld_rect){x, y, x + 1, y + 1});
  bool surrounded =
      marks.x0 > inner.x0 && marks.y0 > inner.y0 && marks.x1 < inner.x1 && marks.y1 < inner.y1;
  return surrounded && !ld_rect_is_empty(marks) ? marks : visible;
}
