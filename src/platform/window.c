/* The loop, on SDL2's window, clock and event queue. A page and the viewer both run this. */
#include "base/error.h"
#include "logo_dissolve.h"

#include <SDL.h>
#include <stdlib.h>

/* A stage takes the window once it has drawn this many frames with no other in between. */
enum { FRAMES_TO_OWN = 3 };
/* A browser copies the whole canvas to take any part of it, so a small logo does not draw into a
 * large one's window for longer than this many frames. */
enum { OVERSIZE = 3, PATIENCE = 120 };

typedef struct member {
  struct member *next;
  ld_stage *stage;
  Uint64 last_step;
  bool moving;
  bool waits; /* For a shader. Its clock stands still meanwhile. */
} member;

/* SDL's own mouse events have whole pixels, and no stage. */
typedef union {
  SDL_Event sdl;
  struct {
    SDL_CommonEvent common;
    ld_stage *stage;
    ld_pointer action;
    float x, y;
  } pointer;
} pointer_event;

static struct window {
  ld_window_options options;
  SDL_Window *sdl;
  SDL_GLContext context;
  ld_renderer *renderer; /* Made when first needed. */
  bool context_lost;

  member *members;
  Uint32 pointer_event_type;

  int width, height;
  ld_stage *owner, *last_drawn;
  int frames_in_a_row, oversized_frames;
} window;

ld_result ld_window_open(const ld_window_options *options, ld_error *error) {
  bool sized = options->width > 0 && options->height > 0;
  window = (struct window){.options = *options,
                           .width = sized ? options->width : 960,
                           .height = sized ? options->height : 540};
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas"); /* A page keeps its keys. */
  if (SDL_VideoInit(NULL) == 0) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    for (int size = SDL_GL_RED_SIZE; size <= SDL_GL_ALPHA_SIZE; size++)
      SDL_GL_SetAttribute((SDL_GLattr)size, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_RETAINED_BACKING, 1);
    window.pointer_event_type = SDL_RegisterEvents(1);
    /* A hidden window has only the size that we give it, and nothing to tell. */
    if (options->hidden) SDL_EventState(SDL_WINDOWEVENT, SDL_IGNORE);
    window.sdl = SDL_CreateWindow(
        options->title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, window.width,
        window.height,
        SDL_WINDOW_OPENGL | (options->hidden ? SDL_WINDOW_HIDDEN
                                             : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  }
  window.context = window.sdl ? SDL_GL_CreateContext(window.sdl) : NULL;
  if (window.context) return LD_OK;
  ld_fail_because(error, LD_ERROR_NO_WEBGL, "needs WebGL2 or OpenGL ES 3, which it is not given",
                  SDL_GetError());
  return error->code;
}

void ld_window_close(void) {
  while (window.members) ld_window_remove(window.members->stage);
  ld_renderer_destroy(window.renderer);
  if (window.context) SDL_GL_DeleteContext(window.context);
  SDL_VideoQuit();
  window = (struct window){0};
}

static void deliver_events(void) {
  pointer_event event;
  Uint32 type = window.pointer_event_type;
  while (SDL_PeepEvents(&event.sdl, 1, SDL_GETEVENT, type, type) > 0)
    ld_stage_point(event.pointer.stage, event.pointer.action, event.pointer.x, event.pointer.y);
}

void ld_window_point(ld_stage *stage, ld_pointer action, float x, float y) {
  pointer_event event = {.pointer = {{window.pointer_event_type, 0}, stage, action, x, y}};
  SDL_PeepEvents(&event.sdl, 1, SDL_ADDEVENT, 0, 0);
}

bool ld_window_add(ld_stage *stage) {
  member *added = malloc(sizeof *added);
  if (!added) return false;
  *added = (member){window.members, stage, SDL_GetPerformanceCounter()};
  window.members = added;
  return true;
}

void ld_window_remove(ld_stage *stage) {
  deliver_events(); /* None may be left that names it. */
  if (window.owner == stage) window.owner = NULL;
  if (window.last_drawn == stage) window.last_drawn = NULL;
  member **link = &window.members;
  while (*link && (*link)->stage != stage) link = &(*link)->next;
  member *removed = *link;
  if (removed) *link = removed->next;
  free(removed);
}

/* Returns whether the size changed, which loses the pixels. */
static bool resize(int width, int height) {
  if (width == window.width && height == window.height) return false;
  if (window.renderer && (width < window.width || height < window.height))
    ld_renderer_trim(window.renderer);
  window.width = width;
  window.height = height;
  /* One that is on show is sized by its user, and its stage follows. */
  if (window.options.hidden) SDL_SetWindowSize(window.sdl, width, height);
  return true;
}

static void make_room(int width, int height) {
  bool oversized = window.width * window.height / OVERSIZE > width * height;
  window.oversized_frames = oversized ? window.oversized_frames + 1 : 0;
  if (window.oversized_frames >= PATIENCE) resize(width, height);
  else resize(SDL_max(width, window.width), SDL_max(height, window.height));
}

/* The owner's picture is only in the window, and must be copied out before anything else is drawn.
 */
static void release(void) {
  ld_rect all = {0, 0, window.width, window.height};
  if (window.owner && window.options.present)
    window.options.present(window.owner, window.width, window.height, &all, false);
  window.owner = NULL;
}

static bool is_alone_on_screen(const ld_stage *stage) {
  for (const member *other = window.members; other; other = other->next)
    if (other->stage != stage && ld_stage_is_visible(other->stage)) return false;
  return true;
}

static bool has_renderer(void) {
  if (window.renderer || window.context_lost) return window.renderer;
  window.renderer = ld_renderer_make();
  if (window.renderer) ld_renderer_set_host(window.renderer, window.options.shaders);
  return window.renderer;
}

/* A blank frame takes no room in the window, and lets go of any that the stage had. */
static void draw_blank(ld_stage *stage) {
  if (window.owner == stage) window.owner = NULL;
  ld_stage_draw(stage, window.renderer);
  if (window.options.present) window.options.present(stage, 0, 0, &(ld_rect){0}, false);
}

static void begin(ld_stage *stage) {
  if (window.options.begin) window.options.begin(stage);
}

void ld_window_draw(ld_stage *stage) {
  int width, height;
  if (ld_stage_has_changed(stage) && ld_stage_is_blank(stage) && has_renderer()) draw_blank(stage);
  if (!ld_stage_has_changed(stage) || !ld_stage_is_visible(stage) ||
      !ld_stage_frame_size(stage, &width, &height) || !has_renderer())
    return;
  if (window.options.shaders.is_linked && ld_stage_must_wait(stage, window.renderer)) return;
  window.frames_in_a_row =
      stage == window.last_drawn ? SDL_min(window.frames_in_a_row + 1, FRAMES_TO_OWN) : 0;
  window.last_drawn = stage;
  bool owned = stage == window.owner;
  bool owns = owned || window.frames_in_a_row == FRAMES_TO_OWN || is_alone_on_screen(stage);
  if (!owned) release();
  begin(stage);
  if (!owns) make_room(width, height);
  else if (resize(width, height) || !owned || !window.options.present) ld_stage_invalidate(stage);

  ld_rect changed = ld_stage_draw(stage, window.renderer);
  if (changed.x0 >= changed.x1) return;
  if (owns) window.owner = stage;
  if (window.options.present) window.options.present(stage, width, height, &changed, owns);
  else SDL_GL_SwapWindow(window.sdl);
}

ld_result ld_window_draw_pose(ld_stage *stage, const ld_pose *pose, int width, int height,
                              ld_error *error) {
  if (!has_renderer())
    return ld_fail_advising(error, LD_ERROR_NO_WEBGL, "has no GL context", "Try again in a moment"),
           error->code;
  release();
  begin(stage);
  resize(width, height);
  return ld_stage_draw_pose(stage, window.renderer, pose, width, height, error);
}

bool ld_window_prepare(ld_stage *stage) {
  if (stage) deliver_events(); /* An origin changes what it needs. */
  for (member *each = window.members; each && has_renderer(); each = each->next)
    if ((stage ? each->stage == stage : ld_stage_is_visible(each->stage)) &&
        ld_stage_prepare(each->stage, window.renderer))
      return true;
  return false;
}

void ld_window_wake(const ld_stage *stage) {
  for (member *each = window.members; each; each = each->next)
    if (each->stage == stage && !each->moving) each->last_step = SDL_GetPerformanceCounter();
}

bool ld_window_step(void) {
  Uint64 now = SDL_GetPerformanceCounter();
  bool moving = false;
  deliver_events();
  for (member *each = window.members; each; each = each->next) {
    if (!each->waits)
      ld_stage_advance(each->stage, (float)((double)(now - each->last_step) /
                                            (double)SDL_GetPerformanceFrequency()));
    ld_window_draw(each->stage);
    each->last_step = now;
    each->moving = ld_stage_is_moving(each->stage);
    each->waits =
        window.renderer && ld_stage_has_changed(each->stage) && ld_stage_is_visible(each->stage);
    moving |= each->moving || each->waits;
  }
  return moving;
}

void ld_window_trim(void) {
  if (window.renderer) ld_renderer_trim(window.renderer);
  if (!window.owner) resize(1, 1);
}

void ld_window_set_context_lost(bool lost) {
  window.context_lost = lost;
  if (!lost) return;
  window.owner = NULL;
  for (const member *each = window.members; each; each = each->next) ld_stage_unload(each->stage);
  ld_renderer_destroy(window.renderer);
  window.renderer = NULL;
}
