#include "platform/window.h"

#include <SDL.h>

/* A browser copies the whole canvas to take any part of it, so a small logo does not draw into a
 * large one's window for longer than this many frames. */
enum { OVERSIZE = 3, PATIENCE = 120 };

static SDL_Window *window;
static ld_renderer renderer;
static int oversized_frames;

bool ld_window_open(void) {
  if (SDL_VideoInit(NULL) != 0) return false;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
  /* A title would replace the page's own. */
  window = SDL_CreateWindow(NULL, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  return window && SDL_GL_CreateContext(window);
}

bool ld_window_fit(int width, int height, bool exactly) {
  oversized_frames =
      renderer.width * renderer.height / OVERSIZE > width * height ? oversized_frames + 1 : 0;
  if (!exactly && oversized_frames < PATIENCE) {
    width = ld_max(width, renderer.width);
    height = ld_max(height, renderer.height);
  }
  if (width == renderer.width && height == renderer.height) return false;
  SDL_SetWindowSize(window, width, height);
  ld_renderer_resize(&renderer, width, height);
  return true;
}

ld_renderer *ld_window_renderer(void) { return &renderer; }
