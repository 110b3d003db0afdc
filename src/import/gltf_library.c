/* Compiles cgltf, which is one header, and adds the one thing that needs its tokeniser. */
#include "import/gltf.h"
#include "import/text.h"

#define CGLTF_ATOF(string) ld_string_to_number(string)
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>

enum { MOST_TOKENS = 1 << 22 };

typedef struct {
  uint8_t *text;
  jsmntok_t *tokens;
  int count;
} json;

/* The token of the array under `key` in an object, or 0. */
static int array_in(const json *doc, int object, const char *key) {
  if (doc->tokens[object].type != JSMN_OBJECT) return 0;
  for (int i = object + 1; i + 1 < doc->count && doc->tokens[i].start < doc->tokens[object].end;
       i++)
    if (doc->tokens[i].parent == object && doc->tokens[i + 1].type == JSMN_ARRAY &&
        cgltf_json_strcmp(&doc->tokens[i], doc->text, key) == 0)
      return i + 1;
  return 0;
}

/* The item of an array after `item`, or 0. The first follows the array's own token. */
static int next_item(const json *doc, int array, int item) {
  for (item++; array && item < doc->count && doc->tokens[item].start < doc->tokens[array].end;
       item++)
    if (doc->tokens[item].parent == array) return item;
  return 0;
}

static void mark_listed(const json *doc, int objects, const char *key, bool *listed) {
  for (int object = objects; (object = next_item(doc, objects, object));) {
    int list = array_in(doc, object, key);
    for (int item = list; (item = next_item(doc, list, item));) {
      int node = cgltf_json_to_int(&doc->tokens[item], doc->text);
      if (node >= 0 && node < doc->count) listed[node] = true;
    }
  }
}

void ld_gltf_disown_scene_roots(uint8_t *text, size_t size) {
  jsmn_parser parser = {0};
  json doc = {text, NULL, jsmn_parse(&parser, (const char *)text, size, NULL, 0)};
  if (doc.count <= 0 || doc.count > MOST_TOKENS) return;
  doc.tokens = LD_NEW(jsmntok_t, doc.count);
  bool *listed = LD_NEW(bool, doc.count);
  jsmn_init(&parser);
  if (jsmn_parse(&parser, (const char *)text, size, doc.tokens, (size_t)doc.count) == doc.count) {
    int nodes = array_in(&doc, 0, "nodes");
    mark_listed(&doc, array_in(&doc, 0, "scenes"), "nodes", listed);
    mark_listed(&doc, nodes, "children", listed);
    for (int index = 0, node = nodes; (node = next_item(&doc, nodes, node)); index++) {
      int children = array_in(&doc, node, "children");
      /* Misspelling the key makes cgltf skip it. */
      if (children && !listed[index]) text[doc.tokens[children - 1].start] = '_';
    }
  }
  free(listed);
  free(doc.tokens);
}
