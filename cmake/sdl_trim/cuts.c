#include <SDL.h>

/* NOLINTBEGIN(misc-unused-parameters,bugprone-macro-parentheses) */
#define CUT(type, name, parameters) \
  type name parameters { __builtin_trap(); }
#include "cuts.h"
/* NOLINTEND(misc-unused-parameters,bugprone-macro-parentheses) */

/* The driver has no keyboard or mouse. These would only set a key map, and read hints. */
int SDL_KeyboardInit(void) { return 0; }
int SDL_MousePreInit(void) { return 0; }

/* Every hint keeps its default. The engine sets only one, which is for SDL's own driver. */
/* NOLINTBEGIN(misc-unused-parameters) */
SDL_bool SDL_SetHint(const char *name, const char *value) { return SDL_FALSE; }
const char *SDL_GetHint(const char *name) { return NULL; }
void SDL_DelHintCallback(const char *name, SDL_HintCallback callback, void *userdata) {}
/* NOLINTEND(misc-unused-parameters) */

void SDL_AddHintCallback(const char *name, SDL_HintCallback callback, void *userdata) {
  callback(userdata, name, NULL, NULL);
}

/* An error keeps its words but not its arguments, which would take a printf. */
static const char *last_error = "";

int SDL_SetError(const char *format, ...) {
  last_error = format;
  return -1;
}

const char *SDL_GetError(void) { return last_error; }
void SDL_ClearError(void) { last_error = ""; }
