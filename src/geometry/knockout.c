#include "geometry/knockout.h"

#include "base/memory.h"
#include "geometry/backdrop.h"

typedef enum { UNSEEN, SEEN, OPEN } mark;

/* 0 for white. */
static int darkness_of(ld_pixel pixel) {
  return ld_colour_distance(pixel, (ld_pixel){255, 255, 255, 255});
}
static bool is_white(ld_pixel pixel) { return pixel.a >= 128 && darkness_of(pixel) < 32; }

/* The neighbour on one of four sides, or -1 past the picture's edge. */
static int beside(ld_image image, int index, int side) {
  int x = index % image.width + (side == 0) - (side == 1),
      y = index / image.width + (side == 2) - (side == 3);
  return x < 0 || y < 0 || x >= image.width || y >= image.height ? -1 : y * image.width + x;
}

static void judge_patch(ld_image image, uint8_t *marks, int start, ld_index_list *patch) {
  int painted = 0, clear = 0;
  patch->count = 0;
  marks[start] = SEEN;
  LD_PUSH(*patch, (uint32_t)start);
  for (uint32_t next = 0; next < patch->count; next++)
    for (int side = 0; side < 4; side++) {
      int other = beside(image, (int)patch->items[next], side);
      if (other < 0 || image.pixels[other].a < 128) clear++;
      else if (!is_white(image.pixels[other])) painted++;
      else if (marks[other] == UNSEEN) {
        marks[other] = SEEN;
        LD_PUSH(*patch, (uint32_t)other);
      }
    }
  for (uint32_t i = 0; painted > 2 * clear && i < patch->count; i++) marks[patch->items[i]] = OPEN;
}

void ld_open_knockouts(ld_image image) {
  int count = image.width * image.height;
  uint8_t *marks = LD_NEW(uint8_t, count);
  ld_index_list patch = {0};
  for (int i = 0; i < count; i++)
    if (marks[i] == UNSEEN && is_white(image.pixels[i])) judge_patch(image, marks, i, &patch);
  /* A pixel at the rim of one is covered by as much as it is darker than white. */
  for (int i = 0; i < count; i++) {
    int darkest = ld_max(darkness_of(image.pixels[i]), 1);
    bool at_rim = marks[i] == OPEN;
    for (int side = 0; side < 4; side++) {
      int other = beside(image, i, side);
      at_rim |= other >= 0 && marks[other] == OPEN;
      if (other >= 0) darkest = ld_max(darkest, darkness_of(image.pixels[other]));
    }
    if (at_rim)
      image.pixels[i].a =
          (uint8_t)(marks[i] == OPEN && darkest < 64
                        ? 0
                        : image.pixels[i].a * darkness_of(image.pixels[i]) / darkest);
  }
  free(patch.items);
  free(marks);
}
