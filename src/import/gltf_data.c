#include "import/gltf.h"

#include <string.h>

enum { MAX_DECODED_BYTES = 4 * LD_MAX_FILE_SIZE };

uint8_t *ld_gltf_decode_data_uri(const char *uri, size_t *size) {
  const char *comma = strchr(uri, ',');
  if (!comma || comma - uri < 7 || strncmp(comma - 7, ";base64", 7) != 0) return NULL;
  size_t length = strlen(comma + 1);
  while (length && comma[length] == '=') length--;
  *size = length * 3 / 4;
  void *data = NULL;
  cgltf_load_buffer_base64(&(cgltf_options){0}, *size, comma + 1, &data);
  return data;
}

static bool load_buffer(ld_gltf *gltf, cgltf_buffer *buffer) {
  if (buffer->data) return true;
  ld_bytes file = {0};
  if (buffer->uri) cgltf_decode_string(buffer->uri);
  if (!buffer->uri) {
    if (buffer == gltf->data->buffers) file = (ld_bytes){gltf->data->bin, gltf->data->bin_size};
  } else if (strncmp(buffer->uri, "data:", 5) == 0) {
    file.data = ld_gltf_decode_data_uri(buffer->uri, &file.size);
    buffer->data_free_method = cgltf_data_free_method_memory_free;
  } else if (!gltf->host->read_file(gltf->host->user, buffer->uri, &file)) {
    return ld_fail_about(gltf->error, LD_ERROR_NETWORK, "needs the file {}", buffer->uri, SIZE_MAX);
  }
  buffer->data = (void *)file.data;
  return (file.data && file.size >= buffer->size) ||
         ld_fail(gltf->error, LD_ERROR_CORRUPT, "has a buffer that is missing or cut short");
}

bool ld_gltf_load_buffers(ld_gltf *gltf) {
  const cgltf_data *data = gltf->data;
  bool *tried = LD_NEW(bool, data->buffers_count), loaded = true;
  /* It carries on after a failure, so that the host hears of every file it must fetch. Going by
   * the views skips the uncompressed fallback of a compressed one. */
  for (size_t i = 0; i < data->buffer_views_count; i++) {
    cgltf_buffer_view *view = &data->buffer_views[i];
    cgltf_buffer *buffer =
        view->has_meshopt_compression ? view->meshopt_compression.buffer : view->buffer;
    if (!tried[buffer - data->buffers]) loaded &= load_buffer(gltf, buffer);
    tried[buffer - data->buffers] = true;
  }
  free(tried);
  return loaded;
}

static bool fail_without_decoder(ld_gltf *gltf, const char *name) {
  ld_fail_about(gltf->error, LD_ERROR_UNSUPPORTED, "is compressed with {}, which is not built in",
                name, SIZE_MAX);
  gltf->error->advice = "Export it without compression";
  return false;
}

static bool fail_to_decode(ld_gltf *gltf) {
  return ld_fail(gltf->error, LD_ERROR_CORRUPT, "has compressed data that cannot be decoded");
}

const uint8_t *ld_gltf_view_data(ld_gltf *gltf, cgltf_buffer_view *view) {
  if (!view->has_meshopt_compression || view->data) return cgltf_buffer_view_data(view);
  if (!gltf->host->decode_meshopt) {
    fail_without_decoder(gltf, "meshopt");
    return NULL;
  }
  if (view->size > MAX_DECODED_BYTES - gltf->decoded_bytes) {
    ld_fail(gltf->error, LD_ERROR_TOO_LARGE, "unpacks to more than 256 MiB");
    return NULL;
  }
  gltf->decoded_bytes += view->size;
  const cgltf_meshopt_compression *packed = &view->meshopt_compression;
  void *decoded = ld_alloc(view->size, 1);
  if (gltf->host->decode_meshopt(
          gltf->host->user, (const uint8_t *)packed->buffer->data + packed->offset, packed->size,
          decoded, packed->count, packed->stride, packed->mode, packed->filter))
    return view->data = decoded; /* cgltf_free releases it. */
  free(decoded);
  fail_to_decode(gltf);
  return NULL;
}

/* One of the two tightly packed arrays of a sparse accessor. */
static cgltf_accessor packed_array(cgltf_buffer_view *view, size_t offset, cgltf_type type,
                                   cgltf_component_type component_type) {
  return (cgltf_accessor){.buffer_view = view,
                          .offset = offset,
                          .type = type,
                          .component_type = component_type,
                          .stride = cgltf_calc_size(type, component_type)};
}

typedef void element_reader(const cgltf_accessor *accessor, size_t index, void *out, size_t width);

static void read_float_element(const cgltf_accessor *accessor, size_t index, void *out,
                               size_t width) {
  float element[16] = {0, 0, 0, 1};
  cgltf_accessor_read_float(accessor, index, element, LD_COUNT_OF(element));
  memcpy(out, element, width * sizeof *element);
}

static void read_index_element(const cgltf_accessor *accessor, size_t index, void *out,
                               size_t width) {
  (void)width;
  *(uint32_t *)out = (uint32_t)cgltf_accessor_read_index(accessor, index);
}

/* cgltf's own unpacking reads the sparse values of an interleaved accessor with the wrong stride.
 */
static bool apply_sparse(ld_gltf *gltf, const cgltf_accessor *accessor, element_reader *read,
                         uint32_t *out, size_t width) {
  const cgltf_accessor_sparse *sparse = &accessor->sparse;
  cgltf_accessor places = packed_array(sparse->indices_buffer_view, sparse->indices_byte_offset,
                                       cgltf_type_scalar, sparse->indices_component_type);
  cgltf_accessor values = packed_array(sparse->values_buffer_view, sparse->values_byte_offset,
                                       accessor->type, accessor->component_type);
  values.normalized = accessor->normalized;
  if (!ld_gltf_view_data(gltf, places.buffer_view) || !ld_gltf_view_data(gltf, values.buffer_view))
    return false;
  for (size_t i = 0; i < sparse->count; i++) {
    size_t place = cgltf_accessor_read_index(&places, i);
    if (place >= accessor->count)
      return ld_fail(gltf->error, LD_ERROR_CORRUPT,
                     "has a sparse index past the end of its accessor");
    read(&values, i, out + place * width, width);
  }
  return true;
}

/* Returns `width` four-byte values for each element. */
static void *read_elements(ld_gltf *gltf, const cgltf_accessor *accessor, element_reader *read,
                           size_t width) {
  if (accessor->count > MAX_DECODED_BYTES / 4 / width) {
    ld_fail(gltf->error, LD_ERROR_TOO_LARGE, "has an accessor of more than 256 MiB");
    return NULL;
  }
  if (accessor->buffer_view && !ld_gltf_view_data(gltf, accessor->buffer_view)) return NULL;
  uint32_t *out = LD_NEW(uint32_t, accessor->count * width);
  cgltf_accessor dense = *accessor;
  dense.is_sparse = false;
  for (size_t i = 0; dense.buffer_view && i < dense.count; i++)
    read(&dense, i, out + i * width, width);
  if (!accessor->is_sparse || apply_sparse(gltf, accessor, read, out, width)) return out;
  free(out);
  return NULL;
}

float *ld_gltf_read_floats(ld_gltf *gltf, const cgltf_accessor *accessor, size_t width) {
  return read_elements(gltf, accessor, read_float_element, width);
}

static bool open_draco(ld_gltf_source *source) {
  ld_gltf *gltf = source->gltf;
  cgltf_buffer_view *view = source->primitive->draco_mesh_compression.buffer_view;
  const uint8_t *data = ld_gltf_view_data(gltf, view);
  uint32_t counts[2];
  if (!data) return false;
  if (!gltf->host->open_draco) return fail_without_decoder(gltf, "Draco");
  if (!gltf->host->open_draco(gltf->host->user, data, view->size, counts))
    return fail_to_decode(gltf);
  /* The decoded counts are the true ones: encoders merge and split vertices. */
  if (counts[0] > LD_MAX_VERTICES ||
      counts[1] / 3 > LD_MAX_TRIANGLES - ld_mesh_triangle_count(gltf->mesh))
    return ld_fail_too_many_triangles(gltf->error);
  source->vertex_count = counts[0];
  source->index_count = counts[1];
  source->indices = LD_NEW(uint32_t, counts[1]);
  return gltf->host->read_draco_indices(gltf->host->user, source->indices,
                                        counts[1] * sizeof(uint32_t)) ||
         fail_to_decode(gltf);
}

bool ld_gltf_open_source(ld_gltf *gltf, const cgltf_primitive *primitive, ld_gltf_source *source) {
  size_t vertex_count = primitive->attributes[0].data->count;
  *source = (ld_gltf_source){gltf, primitive, vertex_count, vertex_count, NULL};
  if (primitive->has_draco_mesh_compression) {
    if (!open_draco(source)) return false;
  } else if (primitive->indices) {
    source->index_count = primitive->indices->count;
    source->indices = read_elements(gltf, primitive->indices, read_index_element, 1);
    if (!source->indices) return false;
  } else {
    source->indices = LD_NEW(uint32_t, vertex_count);
    for (uint32_t i = 0; i < vertex_count; i++) source->indices[i] = i;
  }
  for (size_t i = 0; i < source->index_count; i++)
    if (source->indices[i] >= source->vertex_count)
      return ld_fail(gltf->error, LD_ERROR_CORRUPT,
                     "has a triangle that uses a vertex which is not there");
  return true;
}

const cgltf_accessor *ld_gltf_find(const cgltf_attribute *attributes, size_t count,
                                   cgltf_attribute_type type, int set) {
  for (size_t i = 0; i < count; i++)
    if (attributes[i].type == type && attributes[i].index == set) return attributes[i].data;
  return NULL;
}

static float *read_draco_attribute(const ld_gltf_source *source, const cgltf_accessor *declared,
                                   size_t id, size_t width) {
  cgltf_buffer_view view = {0};
  cgltf_accessor decoded = packed_array(&view, 0, declared->type, declared->component_type);
  decoded.normalized = declared->normalized;
  decoded.count = source->vertex_count;
  view.data = ld_alloc(decoded.count, decoded.stride);
  float *values = NULL;
  const ld_host *host = source->gltf->host;
  if (host->read_draco_attribute(host->user, id, decoded.component_type, view.data,
                                 decoded.count * decoded.stride))
    values = ld_gltf_read_floats(source->gltf, &decoded, width);
  else fail_to_decode(source->gltf);
  free(view.data);
  return values;
}

bool ld_gltf_read_attribute(const ld_gltf_source *source, cgltf_attribute_type type, int set,
                            size_t width, float **values) {
  const cgltf_primitive *primitive = source->primitive;
  const cgltf_draco_mesh_compression *draco = &primitive->draco_mesh_compression;
  const cgltf_accessor *accessor =
      ld_gltf_find(primitive->attributes, primitive->attributes_count, type, set);
  if (!accessor) return true;
  /* cgltf takes a Draco attribute's id for an accessor's index, so this undoes that. */
  const cgltf_accessor *id = ld_gltf_find(draco->attributes, draco->attributes_count, type, set);
  if (id)
    *values =
        read_draco_attribute(source, accessor, (size_t)(id - source->gltf->data->accessors), width);
  else if (accessor->count == source->vertex_count)
    *values = ld_gltf_read_floats(source->gltf, accessor, width);
  else fail_to_decode(source->gltf);
  return *values != NULL;
}
