/* A mock of import/host.h. Its decoders answer with the bytes that they are given, over and over,
 * so the fuzzer also controls what comes out of them. */
#include "import/host.h"

#include "target.h"

ld_bytes side_file;
static ld_bytes draco;

static bool repeat(ld_bytes pattern, void *out, size_t size) {
  for (size_t i = 0; pattern.size && i < size; i++)
    ((uint8_t *)out)[i] = pattern.data[i % pattern.size];
  return pattern.size > 0;
}

bool ld_host_read_file(const char *uri, ld_bytes *file) {
  *file = side_file;
  return uri[0] != '!';
}

void ld_host_add_image(const char *uri, const uint8_t *data, size_t size) {
  /* Reading both ends lets the sanitizer check the range. */
  static volatile uint8_t sink;
  if (!uri && size) sink = (uint8_t)(sink + data[0] + data[size - 1]);
}

bool ld_host_decode_meshopt(const uint8_t *data, size_t size, void *out, size_t count,
                            size_t stride, int mode, int filter) {
  (void)mode, (void)filter;
  return repeat((ld_bytes){data, size}, out, count * stride);
}

bool ld_host_open_draco(const uint8_t *data, size_t size, uint32_t counts[2]) {
  draco = (ld_bytes){data, size};
  if (size < 2) return false;
  counts[0] = data[0];
  counts[1] = data[size - 1];
  return true;
}

bool ld_host_read_draco_indices(uint32_t *out, size_t size) {
  for (size_t i = 0; i < size / sizeof *out; i++) out[i] = draco.data[i % draco.size] / 4;
  return true;
}

bool ld_host_read_draco_attribute(size_t id, int component_type, void *out, size_t size) {
  (void)component_type;
  return id < 4 && repeat(draco, out, size);
}
