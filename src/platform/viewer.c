/* logo-dissolve FILE [flags]: the native viewer. */
#include "logo_dissolve.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAILURE = 1, BAD_USAGE = 2, LONGEST_SIDE = 4096 };

static const char USAGE[] = "Usage: logo-dissolve FILE [--flag value]...\n\n"
                            "Shows a logo, which dissolves under the mouse. Space burns it away "
                            "and back, and Esc closes it.\n\n"
                            "It reads glTF, OBJ, STL, PNG, JPEG, WebP and plain SVG: no masks, "
                            "style sheets, <use> or text.\n\n"
                            "The viewer\n"
                            "  --screenshot OUT.png  Draws one frame into a file, and exits\n"
                            "  --pointer X,Y         Puts the pointer in that frame: 0,0 is its "
                            "top left, and 1,1 the far corner\n"
                            "  --time SECONDS        The time of that frame\n"
                            "  --size WxH            In pixels; by default 960x540\n"
                            "  --background COLOUR   The page; by default #101010\n"
                            "  --effect FILE.glsl    An effect of your own\n"
                            "  --help                Prints this\n";

typedef struct {
  ld_parameters parameters;
  ld_window_options window;
  ld_colour page;
  const char *screenshot;
  bool has_pointer;
  double pointer[2], time;
} request;

__attribute__((format(printf, 2, 3))) static _Noreturn void stop(int status, const char *format,
                                                                 ...) {
  va_list values;
  va_start(values, format);
  (void)fputs("logo-dissolve: ", stderr);
  (void)vfprintf(stderr, format, values); /* NOLINT(clang-analyzer-valist.Uninitialized) */
  (void)fputc('\n', stderr);
  va_end(values);
  exit(status);
}

static void check(ld_result result, const char *subject, const ld_error *error) {
  if (result == LD_OK) return;
  stop(FAILURE, "%s %s%s%.*s%s%s", subject, error->message, error->cause[0] ? ": " : "",
       (int)strcspn(error->cause, "\n"), error->cause, error->advice ? ". " : "",
       error->advice ? error->advice : "");
}

/* The rest need a page, with its fonts and its layout. */
static bool is_offered(const char *name) {
  static const char *const ON_PAGES[] = {"text",   "loading", "wrap",    "for",           "width",
                                         "height", "bleed",   "to-text", "scroll-target", "all",
                                         "cycle",  "stagger", "easing"};
  for (size_t i = 0; i < sizeof ON_PAGES / sizeof *ON_PAGES; i++)
    if (strcmp(name, ON_PAGES[i]) == 0) return false;
  return true;
}

static _Noreturn void print_help(void) {
  (void)fputs(USAGE, stdout);
  ld_parameter_description about;
  const char *group = NULL;
  for (size_t i = 0; ld_parameter_describe(i, &about); i++) {
    if (!is_offered(about.name)) continue;
    if (about.group != group) printf("\n%s\n", group = about.group);
    printf("  --%-19s %s\n%24s(%s)\n", about.name, about.help, "", about.takes);
  }
  exit(0);
}

/* Returns its index, or SIZE_MAX. */
static size_t find_parameter(const char *name, ld_parameter_description *about) {
  for (size_t i = 0; ld_parameter_describe(i, about); i++)
    if (strcmp(about->name, name) == 0) return i;
  return SIZE_MAX;
}

/* Reads `count` numbers with a separator between them, none of which may pass `most` either way. */
static bool read_numbers(const char *text, char separator, int count, double most,
                         double *numbers) {
  for (int i = 0; i < count; i++) {
    char *end;
    numbers[i] = strtod(text, &end);
    if (end == text || *end != (i + 1 < count ? separator : 0) ||
        !(numbers[i] >= -most && numbers[i] <= most))
      return false;
    text = end + 1;
  }
  return true;
}

static bool read_size(const char *text, ld_window_options *window) {
  char *end;
  long width = strtol(text, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
  window->width = (int)width;
  window->height = (int)height;
  return !*end && width > 0 && height > 0 && width <= LONGEST_SIDE && height <= LONGEST_SIDE;
}

static bool read_page(const char *text, ld_colour *page) {
  ld_parameters scratch = {0};
  ld_parameter_description about;
  bool read = ld_parameter_set(&scratch, find_parameter("color", &about), text);
  *page = scratch.color;
  return read && page->a == 1;
}

/* It is never freed, since the renderer goes on using it. */
static const char *read_glsl(const char *path) {
  static const char BOM[] = "\xef\xbb\xbf";
  const char *text = SDL_LoadFile(path, NULL);
  if (!text) stop(FAILURE, "%s cannot be read: %s", path, SDL_GetError());
  return strncmp(text, BOM, strlen(BOM)) == 0 ? text + strlen(BOM) : text;
}

/* Returns NULL, or what the flag takes in place of this value. */
static const char *set_flag(request *asked, const char *name, const char *value) {
  static ld_parameter_description about;
  if (strcmp(name, "screenshot") == 0) return *(asked->screenshot = value) ? NULL : "a file's name";
  if (strcmp(name, "size") == 0)
    return read_size(value, &asked->window) ? NULL : "a size such as 960x540, up to 4096 a side";
  if (strcmp(name, "background") == 0)
    return read_page(value, &asked->page) ? NULL : "an opaque colour such as #ffffff";
  if (strcmp(name, "time") == 0)
    return read_numbers(value, 0, 1, 1e9, &asked->time) ? NULL : "a number";
  if (strcmp(name, "pointer") == 0)
    return (asked->has_pointer = read_numbers(value, ',', 2, 10, asked->pointer))
               ? NULL
               : "a place such as 0.5,0.5";
  size_t index = find_parameter(name, &about);
  if (index == SIZE_MAX) stop(BAD_USAGE, "there is no flag --%s. Try --help", name);
  if (!is_offered(name)) stop(BAD_USAGE, "--%s works only on a web page", name);
  if (strcmp(name, "effect") == 0 && strchr(value, '.') && !strchr(value, '('))
    value = read_glsl(value);
  return ld_parameter_set(&asked->parameters, index, value) ? NULL : about.takes;
}

/* Takes "--name=value", "--name value" or a switch alone. Returns how many words that was. */
static int read_flag(request *asked, char **words) {
  char *name = words[0] + 2, *equals = strchr(name, '=');
  if (equals) *equals = 0;
  ld_parameter_description about;
  bool is_switch = find_parameter(name, &about) != SIZE_MAX && about.is_switch;
  const char *value = equals                                        ? equals + 1
                      : is_switch                                   ? "true"
                      : words[1] && strncmp(words[1], "--", 2) != 0 ? words[1]
                                                                    : "";
  const char *wanted = set_flag(asked, name, value);
  if (!wanted && !*value) wanted = "a value";
  if (wanted) stop(BAD_USAGE, "--%s takes %s, and not \"%s\"", name, wanted, value);
  return equals || is_switch ? 1 : 2;
}

static request read_request(char **words) {
  request asked = {.window = {.width = 960, .height = 540}, .page = ld_rgba(0x101010ff)};
  while (*words) {
    if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) print_help();
    if (strncmp(*words, "--", 2) == 0) words += read_flag(&asked, words);
    else if (**words == '-') stop(BAD_USAGE, "there is no flag %s. Try --help", *words);
    else if (asked.parameters.src) stop(BAD_USAGE, "it shows one file, and %s is a second", *words);
    else asked.parameters.src = *words++;
  }
  if (!asked.parameters.src) stop(BAD_USAGE, "name a file to show. Try --help");
  if (asked.parameters.trigger == LD_TRIGGER_SCROLL)
    stop(BAD_USAGE, "--trigger scroll works only on a web page");
  asked.window.title = asked.parameters.alt ? asked.parameters.alt : asked.parameters.src;
  asked.window.hidden = asked.screenshot;
  return asked;
}

static void note_idle_flags(const ld_parameters *parameters, ld_traits traits) {
  ld_parameter_description about;
  for (size_t i = 0; ld_parameter_describe(i, &about); i++) {
    const char *lack = ld_parameter_needs(parameters, traits, i);
    if (lack && ld_parameter_is_explicit(parameters, i))
      (void)fprintf(stderr, "logo-dissolve: --%s has no effect. It needs %s.\n", about.name, lack);
  }
}

static void load_image(ld_stage *stage, ld_slot slot, const char *path) {
  ld_image image;
  ld_error error;
  if (!path) return;
  check(ld_image_load(path, &image, &error), path, &error);
  ld_stage_set_image(stage, slot, image);
}

static void save_screenshot(ld_stage *stage, const request *asked) {
  ld_pose pose = {.time = asked->time, .has_centre = asked->has_pointer};
  ld_stage_place(stage, &(ld_placement){.width = (float)asked->window.width,
                                        .height = (float)asked->window.height});
  /* A trigger would hide the logo until it has fired. */
  ld_stage_seek(stage, asked->parameters.progress);
  ld_stage_pose(stage, &pose);
  ld_hit hit = ld_stage_pick(stage, (float)asked->pointer[0], (float)asked->pointer[1]);
  memcpy(pose.centre, hit.point, sizeof pose.centre);
  ld_error error;
  check(ld_desktop_screenshot(stage, asked->page, &pose, asked->screenshot, &error),
        asked->screenshot, &error);
}

int main(int count, char **words) {
  request asked = read_request(words + (count > 0));
  const ld_parameters *parameters = &asked.parameters;
  ld_error error;
  ld_logo *logo;
  check(ld_logo_load(parameters->src, parameters, &logo, &error), parameters->src, &error);
  ld_stage *stage = ld_stage_make();
  if (!stage) stop(FAILURE, "there is no memory");
  ld_stage_configure(stage, parameters);
  ld_stage_set_timing(stage, (ld_timing){parameters->duration / 1000, parameters->delay / 1000});
  ld_stage_show(stage, logo, 0);
  if (parameters->to_src) {
    check(ld_logo_load(parameters->to_src, parameters, &logo, &error), parameters->to_src, &error);
    ld_stage_show_next(stage, logo);
  }
  note_idle_flags(parameters, ld_stage_traits(stage));
  load_image(stage, LD_SLOT_MAP, parameters->map_url);
  load_image(stage, LD_SLOT_TEXTURE, parameters->texture);
  load_image(stage, LD_SLOT_TO_TEXTURE, parameters->to_texture);

  check(ld_window_open(&asked.window, &error), parameters->src, &error);
  if (asked.screenshot) save_screenshot(stage, &asked);
  else check(ld_desktop_run(stage, asked.page, &error), parameters->src, &error);
  ld_stage_destroy(stage);
  ld_window_close();
  return 0;
}
