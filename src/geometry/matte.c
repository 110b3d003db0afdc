#include "geometry/matte.h"

#include "base/memory.h"
#include "base/vectors.h"
#include "geometry/denoise.h"

enum { RIM_WIDTH = 2, WELL_INSIDE = 250 };
_Static_assert(LD_MATTE_BORDER >= 2 * RIM_WIDTH, "a rim pixel's neighbours must exist");

static int cell_of(const ld_matte *matte, int x, int y) {
  return (y + LD_MATTE_BORDER) * matte->width + x + LD_MATTE_BORDER;
}

/* How much each pixel stands out, or 0 up to `noise`. Returns whether any does. */
static bool measure(uint8_t *strength, const ld_matte *matte, ld_image image,
                    const ld_pixel *backdrop, int noise) {
  int any = 0;
  for (int y = 0; y < image.height; y++) {
    const ld_pixel *row = &image.pixels[(size_t)y * image.width];
    uint8_t *out = &strength[cell_of(matte, 0, y)];
    for (int x = 0; x < image.width; x++) {
      int value = backdrop ? ld_colour_distance(row[x], *backdrop) * row[x].a / 255 : row[x].a;
      out[x] = (uint8_t)(value > noise ? value : 0);
      any |= out[x];
    }
  }
  return any;
}

static int strongest_near(const uint8_t *strength, int stride) {
  int strongest = 0;
  for (int dy = -RIM_WIDTH; dy <= RIM_WIDTH; dy++)
    for (int dx = -RIM_WIDTH; dx <= RIM_WIDTH; dx++)
      strongest = ld_max(strongest, strength[dy * stride + dx]);
  return strongest;
}

/* Whether a pixel is the middle of a stroke too thin to cover any pixel fully. Such a stroke would
 * break into dashes, so it is drawn a whole pixel wide, in fainter paint. */
static bool is_hairline(const uint8_t *strength, int across, int along) {
  int mass[3];
  for (int k = 0, at = -along; k < 3; k++, at += along)
    mass[k] = strength[at - across] + strength[at] + strength[at + across];
  return !strength[-across - across] && !strength[across + across] &&
         *strength >= strength[-across] && *strength >= strength[across] &&
         2 * mass[0] >= mass[1] && 2 * mass[2] >= mass[1];
}

/* Gives the pixels around a clear one their partial coverage. */
static void soften_rim(ld_matte *matte, const uint8_t *strength, int clear, int faintest) {
  for (int dy = -RIM_WIDTH; dy <= RIM_WIDTH; dy++)
    for (int dx = -RIM_WIDTH; dx <= RIM_WIDTH; dx++) {
      int cell = clear + dy * matte->width + dx;
      if (matte->coverage[cell] < 255 || strength[cell] == 255) continue;
      if (strength[cell] >= faintest && (is_hairline(&strength[cell], 1, matte->width) ||
                                         is_hairline(&strength[cell], matte->width, 1)))
        continue;
      int full = ld_max(strongest_near(&strength[cell], matte->width), faintest);
      matte->coverage[cell] = (uint8_t)(strength[cell] * 255 / full);
    }
}

static void find_coverage(ld_matte *matte, const uint8_t *strength, int faintest) {
  int count = matte->width * matte->height;
  for (int i = 0; i < count; i++) matte->coverage[i] = strength[i] ? 255 : 0;
  for (int i = 0; i < count - matte->width; i++) {
    int right = i + 1, below = i + matte->width;
    if (!strength[i] != !strength[right])
      soften_rim(matte, strength, strength[i] ? right : i, faintest);
    if (!strength[i] != !strength[below])
      soften_rim(matte, strength, strength[i] ? below : i, faintest);
  }
}

/* Clears every pixel that is not well inside, for spread_paint() to fill. */
static void keep_inner_paint(const ld_matte *matte, ld_image image, bool opaque) {
  for (int y = 0; y < image.height; y++) {
    ld_pixel *row = &image.pixels[(size_t)y * image.width];
    const uint8_t *coverage = &matte->coverage[cell_of(matte, 0, y)];
    for (int x = 0; x < image.width; x++) {
      if (coverage[x] < WELL_INSIDE) row[x].a = 0;
      else if (opaque) row[x].a = 255;
    }
  }
}

static void paint(ld_image image, int to, int from, ld_index_list *next) {
  if (image.pixels[to].a) return;
  image.pixels[to] = image.pixels[from];
  LD_PUSH(*next, (uint32_t)to);
}

/* Grows the paint into the clear pixels, a ring at a time, until it fills the image. */
static void spread_paint(ld_image image) {
  int width = image.width, count = width * image.height;
  ld_index_list ring = {0}, next = {0};
  for (int i = 0; i < count; i++) {
    const ld_pixel *p = &image.pixels[i];
    if (p->a && ((i >= width && !p[-width].a) || (i < count - width && !p[width].a) ||
                 (i > 0 && !p[-1].a) || (i < count - 1 && !p[1].a)))
      LD_PUSH(ring, (uint32_t)i);
  }
  while (ring.count) {
    for (uint32_t k = 0; k < ring.count; k++) {
      int i = (int)ring.items[k], x = i % width;
      if (x > 0) paint(image, i - 1, i, &next);
      if (x < width - 1) paint(image, i + 1, i, &next);
      if (i >= width) paint(image, i - width, i, &next);
      if (i < count - width) paint(image, i + width, i, &next);
    }
    ld_index_list spent = ring;
    ring = next;
    next = spent;
    next.count = 0;
  }
  free(ring.items);
  free(next.items);
}

ld_matte ld_matte_make(ld_image image, ld_found_backdrop backdrop) {
  ld_matte matte = {.width = image.width + 2 * LD_MATTE_BORDER,
                    .height = image.height + 2 * LD_MATTE_BORDER};
  matte.coverage = LD_NEW(uint8_t, (size_t)matte.width * matte.height);
  uint8_t *strength = LD_NEW(uint8_t, (size_t)matte.width * matte.height);

  const int alpha_noise = 3;
  /* A picture that is all backdrop is a plain square logo. */
  bool keyed = backdrop.drops && measure(strength, &matte, image, &backdrop.colour, backdrop.noise);
  if (keyed && backdrop.is_noisy) ld_denoise(strength, matte.width, matte.height, backdrop.noise);
  if (!keyed) measure(strength, &matte, image, NULL, alpha_noise);
  find_coverage(&matte, strength, keyed ? 3 * backdrop.noise : 4 * alpha_noise);
  free(strength);

  keep_inner_paint(&matte, image, keyed);
  spread_paint(image);
  matte.keyed = keyed;
  return matte;
}
