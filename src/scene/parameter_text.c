/* Parameters by their names and values in words. A page has its own, and links none of this. */
#include "scene/conditions.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
  GROUP,
  NUMBER,
  KEYWORD,
  KEYWORD_OR_URL,
  KEYWORD_OR_COLOUR,
  KEYWORD_OR_GLSL,
  COLOUR,
  COLOUR_OR_SOURCE,
  SWITCH,
  URL,
  TEXT,
  NEEDS
} row_kind;

typedef struct {
  row_kind kind;
  const char *name, *help;
  size_t offset, given, other; /* The last is where a keyword keeps its URL, colour or GLSL. */
  const char *values;          /* The enum's, as the table spells them. */
  double least, most;
  bool (*holds)(ld_parameters p, ld_traits logo);
} row;

#define LD_CONDITION(name, expression, words) static const char name##_in_words[] = words;
#include "logo_dissolve_table.h"

#define ROW(kind, name, help) \
  kind, #name, help, offsetof(ld_parameters, name), offsetof(ld_parameters, given.name)

static const row ROWS[] = {
#define LD_GROUP(name, heading) {GROUP, .help = (heading)},
#define LD_NUMBER(name, value, low, high, from, to, help) \
  {ROW(NUMBER, name, help), .least = (low), .most = (high)},
#define LD_KEYWORD(name, help, ...) {ROW(KEYWORD, name, help), .values = #__VA_ARGS__},
#define LD_KEYWORD_OR_URL(name, help, ...) \
  {ROW(KEYWORD_OR_URL, name, help), offsetof(ld_parameters, name##_url), .values = #__VA_ARGS__},
#define LD_KEYWORD_OR_COLOUR(name, help, ...) \
  {ROW(KEYWORD_OR_COLOUR, name, help), offsetof(ld_parameters, name##_rgba), \
   .values = #__VA_ARGS__},
#define LD_KEYWORD_OR_GLSL(name, help, ...) \
  {ROW(KEYWORD_OR_GLSL, name, help), offsetof(ld_parameters, name##_glsl), .values = #__VA_ARGS__},
#define LD_COLOUR(name, value, help) {ROW(COLOUR, name, help), .other = 0},
#define LD_COLOUR_OR_SOURCE(name, value, help) {ROW(COLOUR_OR_SOURCE, name, help), .other = 0},
#define LD_SWITCH(name, help) {ROW(SWITCH, name, help), .other = 0},
#define LD_URL(name, help) {ROW(URL, name, help), .other = 0},
#define LD_TEXT(name, help) {ROW(TEXT, name, help), .other = 0},
#define LD_NEEDS(condition) {NEEDS, .help = condition##_in_words, .holds = (condition)},
#include "logo_dissolve_table.h"
};

#define LD_KEYWORD(name, ...) \
  _Static_assert(sizeof(ld_##name) == sizeof(int), "keywords are set as ints");
#include "logo_dissolve_table.h"

enum { WORD_SIZE = 32 };

static const row *const END = ROWS + sizeof ROWS / sizeof *ROWS;

static const row *find_row(size_t index, const char **group) {
  for (const row *found = ROWS; found < END; found++) {
    if (found->kind == GROUP) *group = found->help;
    else if (found->kind != NEEDS && index-- == 0) return found;
  }
  return NULL;
}

/* "SOME_WORD, ..." becomes "some-word". */
static void spell(const char *identifier, char word[WORD_SIZE]) {
  size_t length = strcspn(identifier, ",");
  length -= identifier[length - 1] == '_';
  memset(word, 0, WORD_SIZE);
  for (size_t i = 0; i < length && i + 1 < WORD_SIZE; i++)
    word[i] = (char)(identifier[i] == '_' ? '-' : tolower(identifier[i]));
}

/* Returns false past the last one. */
static bool keyword_at(const row *parameter, int index, char word[WORD_SIZE]) {
  const char *value = strstr(parameter->values, "LD_");
  while (value && index-- > 0) value = strstr(value + strcspn(value, ","), "LD_");
  if (!value || (parameter->kind != KEYWORD && !strchr(value, ','))) return false;
  assert(strcspn(value, ",") > strlen("LD__") + strlen(parameter->name) &&
         "a keyword of `name` is LD_NAME_WORD");
  spell(value + strlen("LD__") + strlen(parameter->name), word);
  return true;
}

static void describe_values(const row *parameter, char *out, size_t size) {
  static const char *const OTHERS[] = {[KEYWORD] = "",
                                       [KEYWORD_OR_URL] = ", or an image",
                                       [KEYWORD_OR_COLOUR] = ", or a colour such as #ff4d00",
                                       [KEYWORD_OR_GLSL] = ", or GLSL",
                                       [COLOUR] = "a colour such as #ff4d00",
                                       [COLOUR_OR_SOURCE] = "source, or a colour such as #ff4d00",
                                       [SWITCH] = "nothing, or =true or =false",
                                       [URL] = "a file",
                                       [TEXT] = "text"};
  char word[WORD_SIZE];
  size_t end = 0;
  for (int i = 0; parameter->values && end < size && keyword_at(parameter, i, word); i++)
    end += (size_t)snprintf(out + end, size - end, i ? ", %s" : "%s", word);
  if (parameter->kind == NUMBER)
    (void)snprintf(out, size, "a number from %g to %g", parameter->least, parameter->most);
  else if (end < size) (void)snprintf(out + end, size - end, "%s", OTHERS[parameter->kind]);
}

bool ld_parameter_describe(size_t index, ld_parameter_description *description) {
  const row *parameter = find_row(index, &description->group);
  if (!parameter) return false;
  spell(parameter->name, description->name);
  describe_values(parameter, description->takes, sizeof description->takes);
  description->help = parameter->help;
  description->is_switch = parameter->kind == SWITCH;
  return true;
}

const char *ld_parameter_needs(const ld_parameters *parameters, ld_traits traits, size_t index) {
  const char *group;
  const row *next = find_row(index, &group);
  while (next && ++next < END && next->kind == NEEDS)
    if (!next->holds(ld_parameters_resolve(parameters), traits)) return next->help;
  return NULL;
}

bool ld_parameter_is_explicit(const ld_parameters *parameters, size_t index) {
  const char *group;
  const row *parameter = find_row(index, &group);
  ld_parameters resolved = ld_parameters_resolve(parameters);
  return parameter && *(bool *)((char *)&resolved + parameter->given);
}

static bool is_word(const char *text, const char *word) {
  while (*word && tolower((unsigned char)*text) == *word) text++, word++;
  return !*text && !*word;
}

static bool read_number(const row *parameter, const char *text, float *value) {
  char *end;
  double number = strtod(text, &end);
  *value = (float)number;
  return end > text && !*end && number >= parameter->least && number <= parameter->most;
}

static bool read_colour(const char *text, ld_colour *value) {
  text += *text == '#';
  size_t length = strspn(text, "0123456789abcdefABCDEF");
  if (text[length] || (length != 3 && length != 4 && length != 6 && length != 8)) return false;
  char digits[] = "ffffffff";
  size_t repeats = length < 6 ? 2 : 1;
  for (size_t i = 0; i < length * repeats; i++) digits[i] = text[i / repeats];
  *value = ld_rgba((uint32_t)strtoul(digits, NULL, 16));
  return true;
}

static bool read_keyword(const row *parameter, const char *text, int *value, void *other) {
  char word[WORD_SIZE];
  for (*value = 0; keyword_at(parameter, *value, word); ++*value)
    if (is_word(text, word)) return true;
  if (parameter->kind == KEYWORD_OR_COLOUR) return read_colour(text, other);
  /* A misspelt keyword has none of these. */
  const char *signs = parameter->kind == KEYWORD_OR_GLSL ? "(" : "./:?";
  if (parameter->kind == KEYWORD || !strpbrk(text, signs)) return false;
  *(const char **)other = text;
  return true;
}

static bool read_value(const row *parameter, const char *text, char *fields) {
  void *value = fields + parameter->offset;
  switch (parameter->kind) {
  case NUMBER: return read_number(parameter, text, value);
  case COLOUR: return read_colour(text, value);
  case COLOUR_OR_SOURCE:
    *(ld_colour *)value = LD_SOURCE_COLOUR;
    return is_word(text, "source") || read_colour(text, value);
  case SWITCH:
    *(bool *)value = !*text || is_word(text, "true") || is_word(text, "1");
    return *(bool *)value || is_word(text, "false") || is_word(text, "0");
  case URL:
  case TEXT: *(const char **)value = text; return true;
  default: return read_keyword(parameter, text, value, fields + parameter->other);
  }
}

bool ld_parameter_set(ld_parameters *parameters, size_t index, const char *text) {
  const char *group;
  const row *parameter = find_row(index, &group);
  ld_parameters changed = *parameters;
  if (!parameter || !read_value(parameter, text, (char *)&changed)) return false;
  *(bool *)((char *)&changed + parameter->given) = true;
  *parameters = changed;
  return true;
}
