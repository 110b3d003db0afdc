/* The tracer's fuzz target. An input is a width, some options, and then a byte for each pixel. */
#include "../unit/meshes.h"
#include "target.h"

#include <assert.h>

enum { KIND = 3, KEEP = 4, ON_WHITE = 8, DEPTH_SHIFT = 4, BEVEL_SHIFT = 6 };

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
                                .bevel = (float)(data[1] >> BEVEL_SHIFT) / 12,
                                .kind = (ld_picture_kind)(data[1] & KIND),
                                .backdrop = data[1] & KEEP ? LD_BACKDROP_KEEP : LD_BACKDROP_AUTO};
  ld_rect content = ld_picture_content(image, &options);
  assert(content.x0 >= 0 && content.y0 >= 0 && content.x1 <= image.width &&
         content.y1 <= image.height);
  ld_error error;
  ld_logo *logo;
  ld_result result = ld_import_picture(image, &options, &logo, &error);
  assert(!logo || options.depth == 0 || options.kind == LD_PICTURE_KIND_OVERLAY || is_closed(logo));
  check_outcome(result, logo, &error);
  free(image.pixels);
  return 0;
}
