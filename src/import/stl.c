/* STL, binary and ASCII. Stored normals are often wrong and colours have no standard, so only
 * positions are read. */
#include "import/stl_layout.h"
#include "import/text.h"

#include <string.h>

static void add_facet(ld_mesh *mesh, const vec3s corners[3]) {
  for (int k = 0; k < 3; k++) {
    uint32_t index = ld_mesh_add_vertex(mesh, ld_vertex_at(corners[k]));
    LD_PUSH(mesh->indices, index);
  }
}

static bool read_binary(ld_bytes file, uint32_t count, ld_mesh *mesh, ld_error *error) {
  if (count > LD_MAX_TRIANGLES) return ld_fail_too_many_triangles(error);
  if (file.size < LD_STL_HEADER_SIZE + (size_t)count * LD_STL_FACET_SIZE)
    return ld_fail(error, LD_ERROR_CORRUPT, "ends before its last triangle");
  for (size_t i = 0; i < count; i++) {
    vec3s corners[3];
    memcpy(corners, file.data + LD_STL_HEADER_SIZE + i * LD_STL_FACET_SIZE + sizeof(vec3s),
           sizeof corners);
    add_facet(mesh, corners);
  }
  return true;
}

static void skip_line(ld_text *text) {
  while (text->at < text->end && *text->at != '\n' && *text->at != '\r') text->at++;
}

/* A solid's name is the rest of its line, unless the whole file is on that line. */
static void skip_name(ld_text *text) {
  ld_text line = *text;
  skip_line(text);
  line.end = text->at;
  for (ld_text word = ld_next_word(&line); word.at < word.end; word = ld_next_word(&line)) {
    ld_text rest = line;
    if (ld_word_is(word, "facet") && ld_word_is(ld_next_word(&rest), "normal")) {
      text->at = word.at;
      return;
    }
  }
}

/* Some exporters write "end solid" for "endsolid". */
static bool closes(ld_text word, ld_text *rest, const char *keyword) {
  if (word.end - word.at < 3 || !ld_word_is((ld_text){word.at, word.at + 3}, "end")) return false;
  ld_text after = *rest;
  ld_text name = word.end - word.at > 3 ? (ld_text){word.at + 3, word.end} : ld_next_word(&after);
  if (!ld_word_is(name, keyword)) return false;
  *rest = after;
  return true;
}

static bool read_ascii(ld_bytes file, ld_mesh *mesh, ld_error *error) {
  ld_text text = ld_text_of(file);
  vec3s corners[3];
  int count = 0;
  bool ended = false;
  for (ld_text word = ld_next_word(&text); word.at < word.end; word = ld_next_word(&text)) {
    if (ld_word_is(word, "vertex")) {
      if (count == 3)
        return ld_fail_at(error, file, word, "has a facet of more than three corners");
      for (int k = 0; k < 3; k++) {
        double number;
        word = ld_next_word(&text);
        if (word.at == word.end) return ld_fail(error, LD_ERROR_CORRUPT, "ends inside a facet");
        if (!ld_word_to_number(word, &number))
          return ld_fail_at(error, file, word, "has \"{}\" where a number such as 1.5 belongs");
        corners[count].raw[k] = (float)number;
      }
      count++;
    } else if (closes(word, &text, "facet")) {
      if (count < 3)
        return ld_fail_at(error, file, word, "has a facet of fewer than three corners");
      add_facet(mesh, corners);
      count = 0;
    } else if (ld_word_is(word, "solid") || closes(word, &text, "solid")) {
      ended = !ld_word_is(word, "solid");
      skip_name(&text);
    }
  }
  return (ended && count == 0) || ld_fail(error, LD_ERROR_CORRUPT, "ends before its \"endsolid\"");
}

static bool read_stl(ld_bytes file, const ld_host *host, ld_mesh *mesh, ld_error *error) {
  (void)host;
  ld_stl_layout layout = ld_stl_layout_of(file, file.size);
  if (!(layout.binary ? read_binary(file, layout.facets, mesh, error)
                      : read_ascii(file, mesh, error)))
    return false;
  ld_mesh_end_part(mesh, (ld_base_material){0});
  return true;
}

ld_result ld_import_stl(ld_bytes file, const ld_host *host, ld_model_options options,
                        ld_logo **logo, ld_error *error) {
  return ld_import_model(read_stl, LD_UP_Z, file, host, options, logo, error);
}
