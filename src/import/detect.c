/* Tells formats apart by their content. */
#include "base/error.h"
#include "base/memory.h"
#include "import/stl_layout.h"
#include "import/text.h"

#include <string.h>

static bool starts_with(ld_text text, const char *start) {
  size_t length = strlen(start);
  return (size_t)(text.end - text.at) >= length &&
         ld_word_is((ld_text){text.at, text.at + length}, start);
}

/* What follows the first `mark`. Nothing does if there is none. */
static ld_text after(ld_text text, const char *mark) {
  for (; text.at < text.end; text.at++)
    if (starts_with(text, mark)) return (ld_text){text.at + strlen(mark), text.end};
  return text;
}

static ld_text trimmed(ld_text text) {
  return (ld_text){ld_next_word(&(ld_text){text.at, text.end}).at, text.end};
}

/* The name of an XML file's first element, without its namespace. */
static ld_text root_of(ld_text text) {
  for (; starts_with(text, "<?") || starts_with(text, "<!"); text = trimmed(text)) {
    bool has_subset = starts_with(text, "<!doctype") && after(text, "[").at < after(text, ">").at;
    text = after(has_subset ? after(text, "]") : text, starts_with(text, "<!--") ? "-->" : ">");
  }
  if (!starts_with(text, "<")) return (ld_text){text.at, text.at};
  ld_text name = {text.at + 1, text.at + 1};
  for (; name.end < text.end && !strchr(" \t\r\n/>", *name.end); name.end++)
    if (*name.end == ':') name.at = name.end + 1;
  return name;
}

static bool is_html(ld_text text) {
  static const char *const MARKS[] = {"<!doctype html", "<html", "<head", "<body", "<title", "<h1"};
  for (size_t i = 0; i < LD_COUNT_OF(MARKS); i++)
    if (after(text, MARKS[i]).at < text.end) return true;
  return false;
}

/* Whether some line gives a vertex. A picture may seem to, but has a zero byte long before. */
static bool is_obj(ld_text text) {
  while (text.at < text.end) {
    ld_text line = {text.at, text.at};
    while (line.end < text.end && !strchr("\r\n", *line.end)) line.end++;
    text.at = line.end + (line.end < text.end);
    bool is_vertex = ld_word_is(ld_next_word(&line), "v");
    line = trimmed(line);
    if (is_vertex && line.at < line.end && strchr("0123456789+-.\\", *line.at)) return true;
    if (!text.at[-1]) break;
  }
  return false;
}

static bool is_utf16(ld_text text) {
  return starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff");
}

/* Of the text formats only XML may be UTF-16, and whoever draws it reads that. */
static bool is_utf16_xml(ld_text text) {
  return is_utf16(text) && starts_with(trimmed((ld_text){text.at + 2, text.end}), "<");
}

static ld_format format_of(ld_bytes head, size_t file_size, const char *name) {
  ld_text text = trimmed(ld_text_of(head));
  ld_stl_layout stl = ld_stl_layout_of(head, file_size);
  if (starts_with(text, "gltf")) return LD_FORMAT_GLTF;
  if (stl.certain) return LD_FORMAT_STL;
  if (starts_with(text, "{")) return LD_FORMAT_GLTF;
  if (ld_word_is(root_of(text), "svg") || is_utf16_xml(text)) return LD_FORMAT_SVG;
  if (is_obj(text)) return LD_FORMAT_OBJ;
  size_t length = strlen(name);
  bool named_stl = length >= 4 && ld_word_is((ld_text){name + length - 4, name + length}, ".stl");
  return stl.binary && named_stl ? LD_FORMAT_STL : LD_FORMAT_OTHER;
}

static bool check(ld_text text, ld_error *error) {
  ld_text root = root_of(text);
  if (text.at == text.end) return ld_fail(error, LD_ERROR_EMPTY, "is empty");
  if (is_utf16(text) && !is_utf16_xml(text))
    return ld_fail_advising(error, LD_ERROR_FORMAT, "is UTF-16 text", "Save it as UTF-8");
  if (root.at < root.end && !ld_word_is(root, "svg") && is_html(text))
    return ld_fail_advising(error, LD_ERROR_FORMAT,
                            "is an HTML page, perhaps an error page, and not a logo",
                            "Use the file's own address");
  return true;
}

ld_result ld_detect_format(ld_bytes head, size_t file_size, const char *name, ld_format *format,
                           ld_error *error) {
  if (starts_with(ld_text_of(head), "\x1f\x8b\x08"))
    return ld_fail_advising(error, LD_ERROR_FORMAT, "is compressed with gzip",
                            "Unpack it, or serve it with Content-Encoding: gzip"),
           error->code;
  if (!check(trimmed(ld_text_of(head)), error)) return error->code;
  *format = format_of(head, file_size, name);
  return LD_OK;
}
