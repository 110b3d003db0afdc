/* One stage in a window of its own, with the mouse. */
#include "base/error.h"
#include "logo_dissolve.h"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <SDL_image.h>

/* Light ink on a dark page, and dark ink on a light one. */
static void set_page(ld_stage *stage, ld_colour page) {
  bool light = 0.3f * page.r + 0.6f * page.g + 0.1f * page.b > 0.47f;
  ld_stage_set_colours(stage, ld_rgba(light ? 0x111111ff : 0xf2f2f2ff), page);
}

static ld_placement placement_of(SDL_Window *window) {
  int width, height, pixels;
  SDL_GetWindowSize(window, &width, &height);
  SDL_GL_GetDrawableSize(window, &pixels, NULL);
  bool minimised = SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED;
  return (ld_placement){(float)width, (float)height, (float)pixels / (float)width,
                        minimised ? LD_VISIBILITY_NONE : LD_VISIBILITY_FULL, .fixed_pixels = true};
}

/* Returns false once the user has asked to leave. */
static bool handle(const SDL_Event *event, ld_stage *stage, const ld_placement *placement) {
  switch (event->type) {
  case SDL_QUIT: return false;
  case SDL_KEYDOWN:
    if (event->key.keysym.sym == SDLK_SPACE)
      ld_stage_play(stage, ld_stage_progress(stage) < 0.5f ? 1 : 0, 2.6f, (ld_easing){0});
    if (event->key.keysym.sym == SDLK_RETURN) ld_window_point(stage, LD_POINTER_CLICK, 0.5f, 0.5f);
    return event->key.keysym.sym != SDLK_ESCAPE;
  case SDL_MOUSEMOTION:
    ld_window_point(stage, LD_POINTER_MOVE, ((float)event->motion.x + 0.5f) / placement->width,
                    ((float)event->motion.y + 0.5f) / placement->height);
    return true;
  case SDL_MOUSEBUTTONUP:
    ld_window_point(stage, LD_POINTER_CLICK, ((float)event->button.x + 0.5f) / placement->width,
                    ((float)event->button.y + 0.5f) / placement->height);
    return true;
  case SDL_WINDOWEVENT:
    if (event->window.event == SDL_WINDOWEVENT_LEAVE)
      ld_window_point(stage, LD_POINTER_LEAVE, 0, 0);
    if (event->window.event == SDL_WINDOWEVENT_EXPOSED) ld_stage_invalidate(stage);
    return true;
  default: return true;
  }
}

ld_result ld_desktop_run(ld_stage *stage, ld_colour page, ld_error *error) {
  if (!ld_window_add(stage)) return ld_fail_without_memory(error), error->code;
  set_page(stage, page);
  SDL_GL_SetSwapInterval(1);
  for (bool open = true; open && ld_stage_error(stage)->code == LD_OK;) {
    SDL_PumpEvents();
    ld_placement placement = placement_of(SDL_GL_GetCurrentWindow());
    ld_stage_place(stage, &placement);
    /* The rest of the queue is the window's own. */
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_USEREVENT - 1) > 0;)
      open &= handle(&event, stage, &placement);
    ld_window_wake(stage);
    if (!ld_window_step() && !ld_window_prepare(stage) && open &&
        ld_stage_error(stage)->code == LD_OK)
      SDL_WaitEvent(NULL);
  }
  ld_window_remove(stage);
  *error = *ld_stage_error(stage);
  return error->code;
}

ld_result ld_desktop_screenshot(ld_stage *stage, ld_colour page, const ld_pose *pose,
                                const char *path, ld_error *error) {
  int width, height;
  SDL_GL_GetDrawableSize(SDL_GL_GetCurrentWindow(), &width, &height);
  set_page(stage, page);
  if (ld_window_draw_pose(stage, pose, width, height, error) != LD_OK) return error->code;
  SDL_Surface *picture =
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
  if (!picture) return ld_fail_without_memory(error), error->code;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  for (int row = 0; row < height; row++)
    glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 (char *)picture->pixels + (ptrdiff_t)row * picture->pitch);
  bool saved =
      IMG_SavePNG(picture, path) == 0 ||
      ld_fail_because(error, LD_ERROR_NETWORK, "could not be saved as a picture", IMG_GetError());
  SDL_FreeSurface(picture);
  return saved ? LD_OK : error->code;
}
