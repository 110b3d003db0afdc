/* The tracer's fuzz target. An input is a width, some options, and then a byte for each pixel. */
#include "../unit/meshes.h"
#include "target.h"

#include <assert.h>

enum { MATTE_OPTIONS = 7, ON_WHITE = 8, DEPTH_SHIFT = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 2 || data[0] == 0 || size - 2 < data[0]) return 0;
  ld_image image = {.width = data[0], .height = (int)((size - 2) / data[0])};
  image.pixels = LD_NEW(ld_pixel, size);
  for (int i = 0; i < image.width * image.height; i++) {
    uint8_t level = data[2 + i], grey = (uint8_t)(255 - level);
    image.pixels[i] =
        data[1] & ON_WHITE ? (ld_pixel){grey, grey, 255, 255} : (ld_pixel){grey, 9, 9, level};
  }
  ld_picture_options options = {.depth = (float)(data[1] >> DEPTH_SHIFT & 3) / 10,
                                .matte = data[1] & MATTE_OPTIONS};
  ld_error error = {0};
  ld_logo *logo = ld_import_picture(image, options, &error);
  assert(!logo || options.depth == 0 || is_closed(logo));
  check_outcome(logo, &error);
  free(image.pixels);
  return 0;
}
