/* What importers ask of whoever runs them: web/worker/model.ts, or a test. Every call answers
 * at once. A host that must first download something says no, and runs the import again later. */
#pragma once

#include "import/import.h"

/* A file named by the model, relative to it. The bytes last until the import ends. */
bool ld_host_read_file(const char *uri, ld_bytes *file);

/* Notes the logo's next image, given by `uri`, or else by its encoded bytes. */
void ld_host_add_image(const char *uri, const uint8_t *data, size_t size);

/* Decodes an EXT_meshopt_compression stream. `mode` and `filter` are cgltf's numbers. */
bool ld_host_decode_meshopt(const uint8_t *data, size_t size, void *out, size_t count,
                            size_t stride, int mode, int filter);

/* Decodes a Draco mesh and gives its numbers of vertices and of indices. The next two read it, and
 * fail unless it fills `size` bytes exactly. `component_type` is cgltf's number. */
bool ld_host_open_draco(const uint8_t *data, size_t size, uint32_t counts[2]);
bool ld_host_read_draco_indices(uint32_t *out, size_t size);
bool ld_host_read_draco_attribute(size_t id, int component_type, void *out, size_t size);
