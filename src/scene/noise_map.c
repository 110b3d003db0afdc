#include "scene/noise_map.h"

#include "base/vectors.h"

#include <stdlib.h>

enum { SIZE = LD_NOISE_MAP_SIZE, COUNT = SIZE * SIZE, LEVELS = 1024 };

static float slope(int x, int y, int cells, float dx, float dy) {
  uint32_t hash = (uint32_t)(x % cells + y % cells * 157 + cells * 7919) * 0x9e3779b1u;
  hash = (hash ^ hash >> 15) * 0x85ebca6bu;
  hash ^= hash >> 13;
  return ((float)(hash & 255) / 128 - 1) * dx + ((float)(hash >> 8 & 255) / 128 - 1) * dy;
}

static float octave(int column, int row, int cells) {
  int x = column * cells / SIZE, y = row * cells / SIZE;
  float dx = (float)(column * cells % SIZE) / SIZE, dy = (float)(row * cells % SIZE) / SIZE;
  float across = glm_smooth(dx);
  return glm_lerp(glm_lerp(slope(x, y, cells, dx, dy), slope(x + 1, y, cells, dx - 1, dy), across),
                  glm_lerp(slope(x, y + 1, cells, dx, dy - 1),
                           slope(x + 1, y + 1, cells, dx - 1, dy - 1), across),
                  glm_smooth(dy));
}

float *ld_noise_map_make(void) {
  float *values = malloc(COUNT * sizeof *values);
  if (!values) return NULL;
  float below[LEVELS + 1] = {0};
  for (int i = 0; i < COUNT; i++) {
    float sum = 0, weight = 0.45f;
    for (int cells = 5; cells < SIZE / 2; cells = cells * 2 + 1) {
      sum += weight * octave(i % SIZE, i / SIZE, cells);
      weight *= 0.55f;
    }
    values[i] = ld_saturate(sum + 0.5f) * (LEVELS - 1);
    below[(int)values[i] + 1] += 1.0f / COUNT;
  }
  for (int level = 0; level < LEVELS; level++) below[level + 1] += below[level];
  for (int i = 0; i < COUNT; i++) {
    int level = (int)values[i];
    values[i] = glm_lerp(below[level], below[level + 1], values[i] - (float)level);
  }
  return values;
}
