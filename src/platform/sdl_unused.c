/* Stands in for the parts of SDL that its video core calls but a guest on a page must not have:
 * listeners on the document, a keyboard, a cursor, a software renderer, logs and threads. Leaving
 * them out also halves the download. SDL's own headers check each signature. */
#include "platform/sdl_config.h"

#include <SDL_internal.h>
#include <events/SDL_events_c.h>
#include <render/SDL_sysrender.h>
#include <video/emscripten/SDL_emscriptenevents.h>
#include <video/emscripten/SDL_emscriptenframebuffer.h>
#include <video/emscripten/SDL_emscriptenmouse.h>

#pragma clang diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

/* The event queue is the only subsystem besides video, and nothing is ever shut down. */
int SDL_Init(Uint32 flags) { return 0; }
int SDL_InitSubSystem(Uint32 flags) { return SDL_StartEventLoop(); }
void SDL_QuitSubSystem(Uint32 flags) {}
int SDL_SendQuit(void) { return 0; }
void SDL_UnloadObject(void *handle) {}

/* Input comes from the element. SDL's own listeners would swallow the page's taps and keys. */
void Emscripten_RegisterEventHandlers(SDL_WindowData *data) {}
void Emscripten_UnregisterEventHandlers(SDL_WindowData *data) {}
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
int SDL_KeyboardInit(void) { return 0; }
void SDL_KeyboardQuit(void) {}
SDL_Window *SDL_GetKeyboardFocus(void) { return NULL; }
void SDL_SetKeyboardFocus(SDL_Window *window) {}
int SDL_MousePreInit(void) { return 0; }
void SDL_MousePostInit(void) {}
void SDL_MouseQuit(void) {}
SDL_Window *SDL_GetMouseFocus(void) { return NULL; }
void SDL_SetMouseFocus(SDL_Window *window) {}
Uint32 SDL_GetMouseState(int *x, int *y) { return 0; }
void SDL_WarpMouseInWindow(SDL_Window *window, int x, int y) {}
void SDL_PerformWarpMouseInWindow(SDL_Window *window, int x, int y, SDL_bool ignore_relative_mode) {
}
int SDL_UpdateMouseCapture(SDL_bool force_release) { return 0; }
int SDL_TouchInit(void) { return 0; }
void SDL_TouchQuit(void) {}
void SDL_GestureProcessEvent(SDL_Event *event) {}

SDL_Mouse *SDL_GetMouse(void) {
  static SDL_Mouse idle;
  return &idle;
}

/* The window is never full screen, and only GL draws in it. */
bool Emscripten_HandleCanvasResize(int type, const void *reserved, void *user) { return false; }
int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels,
                                       int *pitch) {
  return -1;
}
int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects,
                                       int count) {
  return -1;
}
void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window *window) {}
SDL_Renderer *SDL_GetRenderer(SDL_Window *window) { return NULL; }
void SDL_DestroyRendererWithoutFreeing(SDL_Renderer *renderer) {}
void SDL_FreeSurface(SDL_Surface *surface) {}

/* There is one display mode, which needs no sorting. */
void SDL_qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {}

/* Every hint has its default. */
const char *SDL_GetHint(const char *name) { return NULL; }
SDL_bool SDL_GetHintBoolean(const char *name, SDL_bool default_value) { return default_value; }
SDL_bool SDL_SetHint(const char *name, const char *value) { return SDL_FALSE; }
char *SDL_getenv(const char *name) { return NULL; }

/* Any failure is reported as "no-webgl", so messages would only pull in printf. */
int SDL_SetError(const char *format, ...) { return -1; }
int SDL_Error(SDL_errorcode code) { return -1; }
void SDL_ClearError(void) {}
void SDL_Log(const char *format, ...) {}
void SDL_LogDebug(int category, const char *format, ...) {}
SDL_LogPriority SDL_LogGetPriority(int category) { return SDL_LOG_PRIORITY_CRITICAL; }

/* With one thread, thread-local storage is an array. SDL keeps the current window and context in
 * it. */
static const void *thread_storage[3];

SDL_threadID SDL_ThreadID(void) { return 0; }
void *SDL_TLSGet(SDL_TLSID id) { return (void *)thread_storage[id]; }

SDL_TLSID SDL_TLSCreate(void) {
  static SDL_TLSID last;
  return ++last;
}

int SDL_TLSSet(SDL_TLSID id, const void *value, void (*destructor)(void *)) {
  thread_storage[id] = value;
  return 0;
}

/* Our GL calls are linked directly. Emscripten's lookup would link all the rest of WebGL too. */
__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char *name) { return NULL; }
/* NOLINTEND(misc-unused-parameters) */
