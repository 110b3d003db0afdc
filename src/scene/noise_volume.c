#include "scene/noise_volume.h"

#include "scene/waves.h"

#include <stdlib.h>

enum { SIZE = LD_NOISE_VOLUME_SIZE, COUNT = SIZE * SIZE * SIZE };

/* These three are measured from simplex noise: the side of a cell that holds two of its corners,
 * how far its values from 0 to 1 spread, and how fast it changes, in units a second. */
static const float CELL = 0.97f, DEVIATION = 0.1476f;
static const double SPEED = 0.56;

static int cells_across(bool large) { return large ? 4 : 9; }

/* From -1 to 1. */
static float random_number(uint32_t *state) {
  *state = *state * 1664525u + 1013904223u;
  uint32_t bits = (*state ^ *state >> 16) * 0x7feb352du;
  return (float)(bits >> 8) / (1 << 23) - 1;
}

/* One corner's share of simplex noise, as a slice through the fourth dimension shows it. */
static void add_corner(float *values, vec3s place, float texel, uint32_t *state) {
  int reach = (int)(sqrtf(0.6f) / texel) + 1;
  vec4s slope;
  for (int axis = 0; axis < 4; axis++) slope.raw[axis] = random_number(state);
  slope = glms_vec4_normalize(slope);
  float w = 0.5f * random_number(state);
  for (int z = (int)place.z - reach + 1; z <= (int)place.z + reach; z++)
    for (int y = (int)place.y - reach + 1; y <= (int)place.y + reach; y++) {
      float *row = &values[(size_t)(z % SIZE * SIZE + y % SIZE) * SIZE];
      float dy = ((float)y - place.y) * texel, dz = ((float)z - place.z) * texel;
      float room = 0.6f - dy * dy - dz * dz - w * w,
            rise = slope.y * dy + slope.z * dz + slope.w * w;
      for (int x = (int)place.x - reach + 1; room > 0 && x <= (int)place.x + reach; x++) {
        float dx = ((float)x - place.x) * texel, fade = room - dx * dx;
        if (fade > 0) row[x % SIZE] += fade * fade * fade * fade * (rise + slope.x * dx);
      }
    }
}

uint8_t *ld_noise_volume_make(bool large) {
  float *values = calloc(COUNT, sizeof *values);
  if (!values) return NULL;
  /* A body-centred lattice, one tile along so that no index is negative. */
  uint32_t state = 8; /* Of the first few seeds, its few large grains are the most typical. */
  int cells = cells_across(large);
  float texel = CELL * (float)cells / SIZE;
  for (int i = 0; i < 2 * cells * cells * cells; i++) {
    int cell = i / 2, x = cell % cells, y = cell / cells % cells, z = cell / cells / cells;
    vec3s place =
        glms_vec3_adds(ld_vec3((float)x, (float)y, (float)z), (float)cells + (i % 2 ? 0.5f : 0));
    add_corner(values, glms_vec3_scale(place, SIZE / (float)cells), texel, &state);
  }

  double squares = 0;
  for (int i = 0; i < COUNT; i++) squares += values[i] * values[i];
  /* Blending between texels flattens the peaks, which this makes up for. */
  float gain = DEVIATION * (1 + 2.6f * texel * texel) / sqrtf((float)(squares / COUNT));
  uint8_t *bytes = (uint8_t *)values;
  for (int i = 0; i < COUNT; i++)
    bytes[i] = (uint8_t)(ld_saturate(0.5f + gain * values[i]) * 255 + 0.5f);
  return bytes;
}

mat4s ld_noise_matrix(float noise_size, double time) {
  float period = CELL * (float)cells_across(ld_noise_is_large(noise_size));
  mat4s turn = glms_euler_xyz(ld_vec3(0.84f, 0.86f, 0.3f));
  mat4s to_texture = turn;
  for (int axis = 0; axis < 3; axis++) {
    to_texture.col[axis] = glms_vec4_divs(turn.col[axis], noise_size * period);
    to_texture.col[3].raw[axis] = ld_wrap_time(SPEED * time * turn.col[2].raw[axis] / period, 1);
  }
  return to_texture;
}
