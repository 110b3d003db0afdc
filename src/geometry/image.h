/* Decoded pixels. Decoding is the browser's job. */
#pragma once

#include <stdint.h>

/* sRGB, with straight alpha. */
typedef struct {
  uint8_t r, g, b, a;
} ld_pixel;

/* Rows run from the top. An image without pixels is no image. */
typedef struct {
  ld_pixel *pixels;
  int width, height;
} ld_image;
