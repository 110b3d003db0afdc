#include "geometry/overlay.h"

#include "base/memory.h"

#include <string.h>

_Static_assert(LD_MATTE_BORDER >= 4,
               "growing by two pixels and blurring by one must leave a clear rim");

/* Mixes each cell with its two neighbours `step` away: by the largest of them, or by their mean. */
static void filter(const ld_matte *matte, uint8_t *scratch, int step, bool grow) {
  int count = matte->width * matte->height;
  memcpy(scratch, matte->coverage, (size_t)count);
  for (int i = step; i < count - step; i++) {
    int before = scratch[i - step], after = scratch[i + step];
    matte->coverage[i] =
        (uint8_t)(grow ? before | scratch[i] | after : (before + scratch[i] + after) / 3);
  }
}

ld_matte ld_overlay_matte_make(ld_image image) {
  ld_matte matte = {.width = image.width + 2 * LD_MATTE_BORDER,
                    .height = image.height + 2 * LD_MATTE_BORDER};
  size_t cells = (size_t)matte.width * (size_t)matte.height,
         pixels = (size_t)image.width * (size_t)image.height;
  matte.coverage = LD_NEW(uint8_t, cells);
  uint8_t *scratch = LD_NEW(uint8_t, cells);
  for (int y = 0; y < image.height; y++)
    for (int x = 0; x < image.width; x++)
      matte.coverage[(y + LD_MATTE_BORDER) * matte.width + x + LD_MATTE_BORDER] =
          image.pixels[y * image.width + x].a ? 255 : 0;
  for (int pass = 0; pass < 6; pass++)
    filter(&matte, scratch, pass % 2 ? matte.width : 1, pass < 4);

  for (size_t i = 0; i < pixels; i++) scratch[i] = image.pixels[i].a;
  ld_spread_paint(image);
  for (size_t i = 0; i < pixels; i++) image.pixels[i].a = scratch[i];
  free(scratch);
  return matte;
}
