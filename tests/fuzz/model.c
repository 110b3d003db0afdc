/* The fuzz target of each model format: the build sets LD_IMPORTER. Its host answers with the bytes
 * that it is given, over and over, so the fuzzer also controls side files and what decoders give.
 */
#include "target.h"

typedef struct {
  ld_bytes file, draco;
} mock;

static bool repeat(ld_bytes pattern, void *out, size_t size) {
  for (size_t i = 0; pattern.size && i < size; i++)
    ((uint8_t *)out)[i] = pattern.data[i % pattern.size];
  return pattern.size > 0;
}

static bool read_file(void *user, const char *uri, ld_bytes *file) {
  *file = ((mock *)user)->file;
  return uri[0] != '!';
}

static void note_image(void *user, const char *uri, const uint8_t *data, size_t size) {
  (void)user;
  /* Reading both ends lets the sanitizer check the range. */
  static volatile uint8_t sink;
  if (!uri && size) sink = (uint8_t)(sink + data[0] + data[size - 1]);
}

static bool decode_meshopt(void *user, const uint8_t *data, size_t size, void *out, size_t count,
                           size_t stride, int mode, int filter) {
  (void)user, (void)mode, (void)filter;
  return repeat((ld_bytes){data, size}, out, count * stride);
}

static bool open_draco(void *user, const uint8_t *data, size_t size, uint32_t counts[2]) {
  ((mock *)user)->draco = (ld_bytes){data, size};
  if (size < 2) return false;
  counts[0] = data[0];
  counts[1] = data[size - 1];
  return true;
}

static bool read_draco_indices(void *user, uint32_t *out, size_t size) {
  ld_bytes draco = ((mock *)user)->draco;
  for (size_t i = 0; i < size / sizeof *out; i++) out[i] = draco.data[i % draco.size] / 4;
  return true;
}

static bool read_draco_attribute(void *user, size_t id, int component_type, void *out,
                                 size_t size) {
  (void)component_type;
  return id < 4 && repeat(((mock *)user)->draco, out, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  mock state = {.file = {data, size}};
  ld_host host = {&state,     read_file,          note_image,          decode_meshopt,
                  open_draco, read_draco_indices, read_draco_attribute};
  ld_error error;
  ld_logo *logo;
  /* Preparing takes far longer than parsing, so only some inputs get that far. */
  ld_result result = LD_IMPORTER(state.file, &host,
                                 (ld_model_options){size % 16 ? LD_FIT_NONE : LD_FIT_CONTAIN,
                                                    (ld_up)(size % 3), size % 32 ? 0.05f : 0},
                                 &logo, &error);
  check_outcome(result, logo, &error);
  return 0;
}
