#include "geometry/denoise.h"

#include "base/memory.h"
#include "base/vectors.h"

/* Compression rings for a block of this many pixels around a mark, by at most this many levels. */
enum { BLOCK = 8, LOUDEST_RINGING = 72, SPECK = 24 };

static int neighbour(int cell, int width, int side) {
  return cell + (side % 2 ? width : 1) * (side / 2 ? 1 : -1);
}

/* The strongest in a cell's own block, and in `reach` blocks on each side. */
static int strongest_around(const uint8_t *peaks, int columns, int rows, int x, int y, int reach) {
  int strongest = 0;
  for (int row = ld_max(y / BLOCK - reach, 0); row <= ld_min(y / BLOCK + reach, rows - 1); row++)
    for (int column = ld_max(x / BLOCK - reach, 0);
         column <= ld_min(x / BLOCK + reach, columns - 1); column++)
      strongest = ld_max(strongest, peaks[row * columns + column]);
  return strongest;
}

/* Pale paint is even, where ringing swings and a blurred edge slopes. */
static bool is_even(const uint8_t *strength, int stride) {
  for (int dy = -2; dy <= 2; dy++)
    for (int dx = -2; dx <= 2; dx++)
      if (6 * abs(strength[dy * stride + dx] - *strength) > *strength) return false;
  return true;
}

/* Keeps the cells that are joined to `pale` ones. `kept` carries the strength of the paint that a
 * cell was reached from. */
static void spread_paint(const uint8_t *strength, uint8_t *kept, int width, ld_index_list *pale) {
  for (uint32_t next = 0; next < pale->count; next++)
    for (int k = 0, from = (int)pale->items[next]; k < 4; k++) {
      int cell = neighbour(from, width, k);
      if (kept[cell] || 2 * strength[cell] < kept[from]) continue;
      kept[cell] = kept[from];
      LD_PUSH(*pale, (uint32_t)cell);
    }
}

/* Hysteresis, as in Canny's edge detector (1986): a faint cell beside a strong mark stays only if
 * it is joined to paint of its own strength that is sure. */
static void keep_paint(const uint8_t *strength, uint8_t *kept, int width, int height, int noise) {
  int count = width * height;
  int columns = width / BLOCK + 1, rows = height / BLOCK + 1;
  uint8_t *peaks = LD_NEW(uint8_t, (size_t)columns * (size_t)rows);
  for (int i = 0; i < count; i++) {
    uint8_t *peak = &peaks[i / width / BLOCK * columns + i % width / BLOCK];
    if (strength[i] > *peak) *peak = strength[i];
  }
  ld_index_list pale = {0};
  for (int i = 0; i < count; i++) {
    if (!strength[i]) continue;
    /* Colour is stored at half the size, so its faint stains reach further. */
    bool faint = strength[i] < LOUDEST_RINGING, stain = strength[i] <= 3 * noise;
    if (faint && (stain || !is_even(&strength[i], width)) &&
        3 * strength[i] <
            strongest_around(peaks, columns, rows, i % width, i / width, stain ? 3 : 1))
      continue;
    kept[i] = strength[i];
    if (faint && is_even(&strength[i], width)) LD_PUSH(pale, (uint32_t)i);
  }
  spread_paint(strength, kept, width, &pale);
  free(pale.items);
  free(peaks);
}

/* Lists the cells joined to `start` that are as full or empty as it is, until there are too many
 * for a speck. Returns whether it is one. */
static bool find_speck(const uint8_t *kept, int width, int count, int start, int cells[SPECK],
                       int *size) {
  cells[0] = start;
  *size = 1;
  for (int next = 0; next < *size; next++)
    for (int k = 0; k < 4; k++) {
      int cell = neighbour(cells[next], width, k), seen = 0;
      if (cell < 0 || cell >= count) return false;
      while (seen < *size && cells[seen] != cell) seen++;
      if (seen < *size || !kept[cell] != !kept[start]) continue;
      if (*size == SPECK) return false;
      cells[(*size)++] = cell;
    }
  return true;
}

void ld_denoise(uint8_t *strength, int width, int height, int noise) {
  int count = width * height;
  uint8_t *kept = LD_NEW(uint8_t, count);
  keep_paint(strength, kept, width, height, noise);
  /* A small island, or a small hole in pale paint, is noise unless it stands out well. */
  for (int i = width + 1, cells[SPECK], size; i < count - width; i++) {
    bool may_start = !kept[i] != !kept[i - 1] && !kept[i] != !kept[i - width];
    if (!may_start || !find_speck(kept, width, count, i, cells, &size)) continue;
    int contrast = 0;
    for (int k = 0; k < size; k++)
      contrast = ld_max(contrast, kept[i] ? strength[cells[k]] : strength[cells[k] - 1]);
    for (int k = 0; k < size && contrast < 4 * noise + 8; k++)
      kept[cells[k]] = strength[cells[k]] = kept[i - 1] ? strength[i - 1] : 0;
  }
  for (int i = 0; i < count; i++) strength[i] = kept[i] ? strength[i] : 0;
  free(kept);
}
