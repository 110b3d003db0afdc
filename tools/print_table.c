/* Prints logo_dissolve_table.h as JSON, with the layouts of the structs that a page reads or
 * writes. tools/table.ts turns that into TypeScript. */
#include "logo_dissolve.h"

#include <stdio.h>

static void print_rows(void) {
#define ROW(kind, name, help) \
  printf(",\n{\"kind\": \"" kind "\", \"name\": \"" #name \
         "\", \"help\": %s, \"offset\": %zu, \"given\": %zu", \
         #help, offsetof(ld_parameters, name), offsetof(ld_parameters, given.name));
#define NAMED(kind, name) printf(",\n{\"kind\": \"" kind "\", \"name\": \"" #name "\"")
#define VALUES(...) printf(", \"values\": \"%s\"}", #__VA_ARGS__);
#define LD_GROUP(name, heading) \
  printf(",\n{\"kind\": \"group\", \"name\": \"" #name "\", \"help\": %s}", #heading);
#define LD_NUMBER(name, value, least, most, from, to, help) \
  ROW("number", name, help) \
  printf(", \"default\": %g, \"range\": [%g, %g], \"slider\": [%g, %g]}", (double)(value), \
         (double)(least), (double)(most), (double)(from), (double)(to));
#define LD_KEYWORD(name, help, ...) ROW("keyword", name, help) VALUES(__VA_ARGS__)
#define LD_KEYWORD_OR_URL(name, help, ...) ROW("keywordOrUrl", name, help) VALUES(__VA_ARGS__)
#define LD_KEYWORD_OR_COLOUR(name, help, ...) ROW("keywordOrColor", name, help) VALUES(__VA_ARGS__)
#define LD_KEYWORD_OR_GLSL(name, help, ...) ROW("keywordOrGlsl", name, help) VALUES(__VA_ARGS__)
#define LD_COLOUR_OR_SOURCE(name, value, help) \
  ROW("colorOrSource", name, help) printf(", \"default\": %lu}", (unsigned long)(value));
#define LD_COLOUR(name, value, help) \
  ROW("color", name, help) printf(", \"default\": %lu}", (unsigned long)(value));
#define LD_SWITCH(name, help) ROW("boolean", name, help) putchar('}');
#define LD_URL(name, help) ROW("url", name, help) putchar('}');
#define LD_TEXT(name, help) ROW("text", name, help) putchar('}');
#define LD_NEEDS(condition) NAMED("needs", condition), putchar('}');
#define LD_IS_TIME NAMED("mark", is_time), putchar('}');
#define LD_REIMPORTS NAMED("mark", reimports), putchar('}');
#define LD_COUNTS_IF_EXPLICIT NAMED("mark", counts_if_explicit), putchar('}');
#define LD_TRAIT(name, help) NAMED("trait", name), printf(", \"help\": %s}", #help);
#define LD_CONDITION(name, expression, words) \
  NAMED("condition", name), printf(", \"help\": %s, \"expression\": \"%s\"}", #words, #expression);
#define LD_ENUM(type, ...) \
  NAMED("enum", type); \
  VALUES(__VA_ARGS__)
#define LD_ERROR(value, advice) \
  printf(",\n{\"kind\": \"error\", \"name\": \"" #value "\", \"help\": %s}", #advice);
#include "logo_dissolve_table.h"
}

static unsigned long digits_of(ld_colour colour) {
  const float channels[] = {colour.r, colour.g, colour.b, colour.a};
  unsigned long digits = 0;
  for (int i = 0; i < 4; i++) digits = digits << 8 | (unsigned long)(channels[i] * 255 + 0.25f);
  return digits;
}

static void print_preset(const char *name, ld_preset preset, bool reveal) {
  ld_parameters p = ld_parameters_resolve(
      &(ld_parameters){.preset = preset, .mode = reveal ? LD_MODE_REVEAL : 0});
  printf(",\n{\"kind\": \"preset\", \"name\": \"%s\", \"reveal\": %d, \"numbers\": [0", name,
         reveal);
#define LD_NUMBER(name, ...) printf(", %g", p.name);
#define LD_KEYWORD(name, ...) printf(", %d", p.name);
#define LD_KEYWORD_OR_COLOUR(name, ...) \
  printf(", %lu", p.name##_rgba.a > 0 ? digits_of(p.name##_rgba) : (unsigned long)p.name);
#define LD_COLOUR(name, ...) p.name.a < 0 ? printf(", -1") : printf(", %lu", digits_of(p.name));
#define LD_SWITCH(name, ...) printf(", %d", p.name);
#define LD_TEXT(name, ...) printf(", 0");
#include "logo_dissolve_table.h"
  printf("]}");
}

#define FIELD(type, field) \
  printf(",\n{\"kind\": \"field\", \"name\": \"" #type " " #field "\", \"offset\": %zu}", \
         offsetof(type, field))
#define LIMIT(name) \
  printf(",\n{\"kind\": \"limit\", \"name\": \"" #name "\", \"default\": %lu}", \
         (unsigned long)(name))

int main(void) {
  printf("[{}");
  print_rows();
#define LD_PRESET(value, ...) print_preset(#value, value, false), print_preset(#value, value, true);
#include "logo_dissolve_table.h"
  FIELD(ld_error, code), FIELD(ld_error, message), FIELD(ld_error, advice), FIELD(ld_error, cause);
  FIELD(ld_logo_info, size), FIELD(ld_logo_info, triangles), FIELD(ld_logo_info, min),
      FIELD(ld_logo_info, max);
  FIELD(ld_logo_info, lost_backdrop), FIELD(ld_logo_info, kept_backdrop);
  FIELD(ld_hit, point), FIELD(ld_hit, on_surface);
  LIMIT(LD_MAX_FILE_SIZE), LIMIT(LD_MAX_PICTURE_SIDE), LIMIT(LD_HEAD_SIZE);
  puts("\n]");
  return 0;
}

/* The page takes these as plain arrays. */
_Static_assert(offsetof(ld_rect, y0) == 4 && offsetof(ld_rect, x1) == 8 && sizeof(ld_rect) == 16,
               "x0 y0 x1 y1");
_Static_assert(offsetof(ld_colour, g) == 4 && offsetof(ld_colour, b) == 8 &&
                   sizeof(ld_colour) == 16,
               "r g b a");
_Static_assert(offsetof(ld_hole, inner) == 8 && offsetof(ld_hole, within) == 16,
               "x y inner outer within beyond");
_Static_assert(offsetof(ld_bytes, size) == sizeof(void *), "data, size");
