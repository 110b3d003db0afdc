/* The built-in `noise` map: octaves of gradient noise (Perlin, 2002) that tile. */
#pragma once

#define LD_NOISE_MAP_SIZE 256

/* Returns the square's values, for free(), or NULL if there is no memory. They are spread evenly
 * from 0 to 1, so that a steady progress takes the surface away at a steady rate. */
float *ld_noise_map_make(void);
