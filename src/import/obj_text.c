#include "import/obj_text.h"

#include <string.h>

enum { LONGEST_LINE = 1000000, MAX_MATERIAL_LINES = 50000 };

ld_bytes ld_obj_tidy(ld_bytes file) {
  ld_text text = ld_text_of(file);
  uint8_t *out = LD_NEW(uint8_t, file.size + 2);
  size_t size = 0, joined = 0;
  bool in_comment = false;
  for (const char *c = text.at; c <= text.end; c++) {
    if (c < text.end && *c != '\n' && *c != '\r') {
      in_comment |= *c == '#' && (size == 0 || out[size - 1] == '\n');
      if (!in_comment) out[size++] = (uint8_t)*c < ' ' ? ' ' : (uint8_t)*c;
      continue;
    }
    if (c + 1 < text.end && c[0] == '\r' && c[1] == '\n') c++;
    while (size && out[size - 1] == ' ') size--;
    if (size && out[size - 1] == '\\' && c < text.end) {
      out[size - 1] = '\t';
      joined++;
      continue;
    }
    /* Joined lines leave empty ones behind, so that errors name the right line. */
    memset(out + size, '\n', joined + 1);
    size += joined + 1;
    joined = 0;
    in_comment = false;
  }
  return (ld_bytes){out, size};
}

static void blank(const char *from, const char *to) {
  memset((char *)from, ' ', (size_t)(to - from));
}

static ld_text line_at(const char *at, ld_bytes tidied) {
  return (ld_text){at, memchr(at, '\n', tidied.size - (size_t)(at - (const char *)tidied.data))};
}

static bool is_option(ld_text word) {
  double number;
  return *word.at == '-' || ld_word_to_number(word, &number) || ld_word_is(word, "on") ||
         ld_word_is(word, "off");
}

void ld_obj_drop_map_options(ld_bytes tidied) {
  for (const char *at = (const char *)tidied.data, *end = at + tidied.size; at < end;) {
    ld_text line = line_at(at, tidied);
    at = line.end + 1;
    if (!ld_word_is(ld_next_word(&line), "map_kd")) continue;
    ld_text word = ld_next_word(&line);
    if (*word.at != '-') continue;
    for (; word.end < line.end && is_option(word); word = ld_next_word(&line))
      blank(word.at, word.end);
  }
}

typedef struct {
  ld_bytes file;
  ld_error *error;
  uint32_t triangles, material_lines;
} checker;

/* Exporters write "nan" for the normal of a sliver. Left blank, it is read as zero. */
static void blank_unless_numbers(ld_text line) {
  double number;
  ld_text rest = line;
  for (ld_text word = ld_next_word(&rest); word.at < word.end; word = ld_next_word(&rest))
    if (!ld_word_to_number(word, &number)) blank(line.at, line.end);
}

static bool check_position(checker *c, ld_text line) {
  const char *fourth = line.end;
  int count = 0;
  for (ld_text word = ld_next_word(&line); word.at < word.end; word = ld_next_word(&line)) {
    double number;
    if (!ld_word_to_number(word, &number))
      return ld_fail_at(c->error, c->file, word, "has \"{}\" where a number such as 1.5 belongs");
    if (++count == 4) fourth = word.at;
  }
  /* A fourth number alone is a weight, which would be read as a colour. */
  if (count < 6) blank(fourth, line.end);
  return count >= 3 || ld_fail_at(c->error, c->file, line, "has a line with too few numbers");
}

/* One to three indices of at most nine digits, between slashes. The first is not zero. */
static bool is_face_corner(ld_text word) {
  int slashes = 0, digits = 0;
  bool has_position = false;
  for (const char *c = word.at; c < word.end; c++) {
    if (*c == '/') {
      slashes++;
      digits = 0;
    } else if (*c >= '0' && *c <= '9' && ++digits <= 9) {
      has_position |= slashes == 0 && *c != '0';
    } else if (*c != '-' || (c > word.at && c[-1] != '/')) {
      return false;
    }
  }
  return has_position && slashes <= 2;
}

static bool check_face(checker *c, ld_text keyword, ld_text line) {
  uint32_t corners = 0;
  for (ld_text word = ld_next_word(&line); word.at < word.end;
       word = ld_next_word(&line), corners++)
    if (!is_face_corner(word))
      return ld_fail_at(c->error, c->file, word, "has \"{}\" where a vertex number belongs");
  if (corners < 3) {
    /* Among others it is only a stray edge, but at the end the file has been cut short. */
    blank(keyword.at, line.end);
    return line.end + 2 < (const char *)c->file.data + c->file.size ||
           ld_fail_at(c->error, c->file, line, "has a face of fewer than three corners");
  }
  c->triangles += corners - 2;
  return c->triangles <= LD_MAX_TRIANGLES || ld_fail_too_many_triangles(c->error);
}

static bool check_line(checker *c, ld_text line) {
  if (line.end - line.at > LONGEST_LINE)
    return ld_fail(c->error, LD_ERROR_TOO_LARGE, "has a line of more than a million characters");
  ld_text keyword = ld_next_word(&line);
  /* The parser knows its keywords in lower case only. */
  for (char *letter = (char *)keyword.at; letter < keyword.end; letter++) *letter |= ' ';
  /* It also searches its materials one by one, for each of these lines. */
  if (ld_word_is(keyword, "usemtl") || ld_word_is(keyword, "mtllib"))
    return ++c->material_lines <= MAX_MATERIAL_LINES ||
           ld_fail(c->error, LD_ERROR_TOO_LARGE, "changes its material more than 50,000 times");
  const char *comment = memchr(line.at, '#', (size_t)(line.end - line.at));
  if (comment) blank(comment, line.end);
  if (ld_word_is(keyword, "f")) return check_face(c, keyword, line);
  if (ld_word_is(keyword, "v")) return check_position(c, line);
  if (ld_word_is(keyword, "vn") || ld_word_is(keyword, "vt")) blank_unless_numbers(line);
  else blank(keyword.at, line.end);
  return true;
}

bool ld_obj_check(ld_bytes tidied, ld_error *error) {
  checker c = {.file = tidied, .error = error};
  const char *at = (const char *)tidied.data, *end = at + tidied.size;
  while (at < end) {
    ld_text line = line_at(at, tidied);
    if (!check_line(&c, line)) return false;
    at = line.end + 1;
  }
  return true;
}
