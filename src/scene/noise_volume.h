/* A fitted logo's noise: like that of grains/simplex.glsl, from one tap of a small texture.
 */
#pragma once

#include "base/vectors.h"

#define LD_NOISE_VOLUME_SIZE 64

/* Large grains would show the corners of their texels, so they have a cube of their own, with fewer
 * grains in it. */
static inline bool ld_noise_is_large(float noise_size) { return noise_size >= 0.1f; }

/* Returns the cube's values, for free(), or NULL if there is no memory. It tiles. */
uint8_t *ld_noise_volume_make(bool large);

/* From the world to the texture. The logo's plane cuts through the tiles at an odd angle, and so
 * never meets the same values twice. With time they slide towards the viewer, which turns the
 * grains over where they are. */
mat4s ld_noise_matrix(float noise_size, double time);
