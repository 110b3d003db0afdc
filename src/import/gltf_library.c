/* Compiles cgltf, which is one header, and adds the things that need its inner steps. */
#include "import/gltf.h"
#include "import/text.h"

#define CGLTF_ATOF(string) ld_string_to_number(string)
#define CGLTF_IMPLEMENTATION
#include <cgltf_drawn_only.h>

/* Until cgltf links them, references are indices counted from 1. */
static void reach(const cgltf_data *data, cgltf_node *const *references, size_t count,
                  bool *reached, ld_index_list *pending) {
  for (size_t i = 0; i < count; i++) {
    size_t node = (size_t)references[i] - 1;
    if (node >= data->nodes_count || reached[node]) continue;
    reached[node] = true;
    LD_PUSH(*pending, (uint32_t)node);
  }
}

static void drop_children_outside_scenes(cgltf_data *data) {
  bool *reached = LD_NEW(bool, data->nodes_count);
  ld_index_list pending = {0};
  for (size_t i = 0; i < data->scenes_count; i++)
    reach(data, data->scenes[i].nodes, data->scenes[i].nodes_count, reached, &pending);
  while (pending.count) {
    const cgltf_node *node = &data->nodes[pending.items[--pending.count]];
    reach(data, node->children, node->children_count, reached, &pending);
  }
  for (size_t i = 0; i < data->nodes_count; i++)
    if (!reached[i]) data->nodes[i].children_count = 0;
  free(pending.items);
  free(reached);
}

/* cgltf has already found the chunks to lie within the file. */
static void find_chunks(ld_bytes file, cgltf_data *data) {
  data->json = (const char *)file.data;
  data->json_size = file.size;
  if (memcmp(file.data, "glTF", 4) != 0) return;
  uint32_t size;
  memcpy(&size, file.data + GlbHeaderSize, sizeof size);
  data->json += GlbHeaderSize + GlbChunkHeaderSize;
  data->json_size = size;
  size_t next = GlbHeaderSize + GlbChunkHeaderSize + size;
  if (file.size - next < GlbChunkHeaderSize) return;
  memcpy(&size, file.data + next, sizeof size);
  data->bin = file.data + next + GlbChunkHeaderSize;
  data->bin_size = size;
}

cgltf_data *ld_gltf_parse_scenes_alone(cgltf_options options, ld_bytes file) {
  options.memory.free_func = cgltf_default_free;
  cgltf_data *data = LD_NEW(cgltf_data, 1);
  data->memory = options.memory;
  find_chunks(file, data);
  jsmn_parser parser;
  jsmn_init(&parser);
  size_t count = (size_t)jsmn_parse(&parser, data->json, data->json_size, NULL, 0);
  jsmntok_t *tokens = LD_NEW(jsmntok_t, count + 1);
  jsmn_init(&parser);
  jsmn_parse(&parser, data->json, data->json_size, tokens, count);
  bool parsed = cgltf_parse_json_root(&options, tokens, 0, (const uint8_t *)data->json, data) >= 0;
  free(tokens);
  if (parsed) drop_children_outside_scenes(data);
  if (parsed && cgltf_fixup_pointers(data) >= 0) return data;
  cgltf_free(data);
  return NULL;
}

static bool parse_meshopt(const cgltf_data *data, const char *json, cgltf_buffer_view *view) {
  enum { MOST_TOKENS = 64, COLOUR_FILTER = 4 };
  cgltf_meshopt_compression *packed = &view->meshopt_compression;
  jsmntok_t tokens[MOST_TOKENS + 1] = {0};
  jsmn_parser parser;
  jsmn_init(&parser);
  if (jsmn_parse(&parser, json, strlen(json), tokens, MOST_TOKENS) <= 0 ||
      cgltf_parse_json_meshopt_compression(NULL, tokens, 0, (const uint8_t *)json, packed) < 0)
    return false;
  size_t buffer = (size_t)packed->buffer - 1;
  if (buffer >= data->buffers_count) return false;
  packed->buffer = &data->buffers[buffer];
  view->has_meshopt_compression = true;
  if (!strstr(json, "\"COLOR\"")) return true;
  packed->filter = (cgltf_meshopt_compression_filter)COLOUR_FILTER;
  return packed->stride == 4 || packed->stride == 8;
}

bool ld_gltf_parse_khr_meshopt(cgltf_data *data) {
  for (size_t k = 0; k < data->buffer_views_count; k++) {
    cgltf_buffer_view *view = &data->buffer_views[k];
    for (size_t i = 0; i < view->extensions_count; i++)
      if (!view->has_meshopt_compression &&
          strcmp(view->extensions[i].name, "KHR_meshopt_compression") == 0 &&
          !parse_meshopt(data, view->extensions[i].data, view))
        return false;
  }
  return true;
}
