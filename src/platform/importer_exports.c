/* What a page can ask of an importer. Each format is a module of its own, built from this file, and
 * each import gets a fresh instance, so nothing here is ever freed. web/import/wasm-importer.ts
 * gives the same list its types. */
#include "logo_dissolve.h"

#include <emscripten/em_macros.h>
#include <stdlib.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

static ld_error error;
static ld_logo *logo;

/* Returns 0 if there is no room. */
EXPORT void *allocate(size_t size) { return malloc(size); }
EXPORT const ld_logo_info *imported_logo(void) { return ld_logo_describe(logo); }

#ifdef LD_IMPORTER
/* The fields of ld_host, which web/worker/model.ts provides. */
#define FROM_SHELL(name) EM_IMPORT(name) __typeof__(*(ld_host){0}.name) shell_##name
FROM_SHELL(read_file);
FROM_SHELL(note_image);
FROM_SHELL(decode_meshopt);
FROM_SHELL(open_draco);
FROM_SHELL(read_draco_indices);
FROM_SHELL(read_draco_attribute);

/* Each import returns NULL, or its error. */
EXPORT const ld_error *import_model(const uint8_t *data, size_t size, ld_fit fit, ld_up up,
                                    float bevel) {
  static const ld_host host = {NULL,
                               shell_read_file,
                               shell_note_image,
                               shell_decode_meshopt,
                               shell_open_draco,
                               shell_read_draco_indices,
                               shell_read_draco_attribute};
  return LD_IMPORTER((ld_bytes){data, size}, &host, (ld_model_options){fit, up, bevel}, &logo,
                     &error) == LD_OK
             ? NULL
             : &error;
}

EXPORT void add_image(ld_pixel *pixels, int width, int height) {
  ld_logo_add_image(&logo, (ld_image){pixels, width, height});
  free(pixels);
}
#else
static ld_picture_options options;

/* `page` is its lightness, or negative for none. */
EXPORT void set_options(ld_picture_kind kind, ld_backdrop backdrop, ld_fit fit, float depth,
                        float bevel, bool takes_ink, bool tinted, float page) {
  options = (ld_picture_options){kind,  backdrop,  fit,    depth,
                                 bevel, takes_ink, tinted, {page, page, page, page < 0 ? 0 : 1}};
}

EXPORT const ld_error *import_picture(ld_pixel *pixels, int width, int height) {
  return ld_import_picture((ld_image){pixels, width, height}, &options, &logo, &error) == LD_OK
             ? NULL
             : &error;
}

EXPORT const ld_rect *picture_content(ld_pixel *pixels, int width, int height) {
  static ld_rect content;
  content = ld_picture_content((ld_image){pixels, width, height}, &options);
  return &content;
}
#endif
