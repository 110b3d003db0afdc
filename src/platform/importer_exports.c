/* All that the page can ask of an importer. Each format is a module of its own, built from this
 * file, and each import gets a fresh instance, so nothing here is ever freed. */
#include "import/import.h"

#include <emscripten/em_macros.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

static ld_error error;

EXPORT void *allocate(size_t size) { return ld_alloc(size, 1); }
EXPORT const ld_error *last_error(void) { return &error; }

#ifdef LD_READER
EXPORT ld_logo *import_model(const uint8_t *data, size_t size, bool fit) {
  return ld_import_model(LD_READER, (ld_bytes){data, size}, fit, &error);
}
#else
EXPORT ld_logo *import_picture(ld_pixel *pixels, int width, int height, float depth, unsigned matte,
                               bool takes_page_colour, bool fit) {
  return ld_import_picture((ld_image){pixels, width, height},
                           (ld_picture_options){depth, matte, takes_page_colour, !fit}, &error);
}
#endif
