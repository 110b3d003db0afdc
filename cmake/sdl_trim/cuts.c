#include <SDL.h>
#include <sys/time.h>

/* NOLINTBEGIN(misc-unused-parameters,bugprone-macro-parentheses) */
#define CUT(type, name, parameters) \
  type name parameters { __builtin_trap(); }
#include "cuts.h"
/* NOLINTEND(misc-unused-parameters,bugprone-macro-parentheses) */

/* The driver has no keyboard or mouse. These would only set a key map, and read hints. */
int SDL_KeyboardInit(void) { return 0; }
int SDL_MousePreInit(void) { return 0; }

/* NOLINTBEGIN(misc-unused-parameters) */
/* A canvas is on no display, and nobody hears of its events. */
int SDL_SendWindowEvent(SDL_Window *window, Uint8 event, int first, int second) { return 0; }
Uint8 SDL_EventState(Uint32 type, int state) { return SDL_IGNORE; }
struct SDL_VideoDisplay *SDL_GetDisplayForWindow(SDL_Window *window) {
  return NULL;
}
int SDL_GetWindowDisplayIndex(SDL_Window *window) { return 0; }
int SDL_GetDisplayBounds(int display, SDL_Rect *bounds) { return *bounds = (SDL_Rect){0}, 0; }

/* SDL would fall back on this if there were no monotonic clock. */
int gettimeofday(struct timeval *restrict time, void *restrict zone) { __builtin_trap(); }

/* SDL would note each thread's GL context. There is one of each. */
SDL_TLSID SDL_TLSCreate(void) { return 0; }
int SDL_TLSSet(SDL_TLSID id, const void *value, SDL_TLSDestructorCallback destroy) { return 0; }

/* Every hint keeps its default. The engine sets only one, which is for SDL's own driver. */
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
