/* Linked into a program, this takes the place of SDL's swap and of its wait, and acts as a visitor:
 * it sees the whole logo, hovers until it glows, leaves until it has healed, and closes the window.
 */
#include <GLES3/gl3.h>
#include <SDL.h>
#include <assert.h>

static enum { ARRIVING, HOVERING, LEAVING } step;
static int white, orange, whole;

static void post(SDL_Event event) { SDL_PushEvent(&event); }

void SDL_GL_SwapWindow(SDL_Window *window) {
  static Uint8 row[4096][4];
  int width, height;
  SDL_GL_GetDrawableSize(window, &width, &height);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glReadPixels(0, height / 2, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
  assert(row[0][0] == 0x10 && row[0][3] == 255);
  white = orange = 0;
  for (int x = 0; x < width; x++) {
    white += row[x][2] > 230;
    orange += row[x][0] > 200 && row[x][2] < 60;
  }
  if (step == HOVERING && orange > 5 && white < whole * 9 / 10) {
    step = LEAVING;
    post((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
  }
}

/* The program is at rest. */
int SDL_WaitEvent(SDL_Event *event) {
  assert(!event && step != HOVERING && white > 300 && orange == 0);
  if (step == LEAVING) {
    assert(white == whole);
    post((SDL_Event){SDL_QUIT});
  } else {
    step = HOVERING;
    whole = white;
    post((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 480, .y = 270}});
  }
  return 1;
}
