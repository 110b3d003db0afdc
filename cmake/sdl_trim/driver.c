/* A video driver with one canvas and its WebGL2 context. SDL reports the rest as unsupported. */
#include <SDL_internal.h>
#include <video/SDL_sysvideo.h>

/* From driver.js. The first returns a handle, or 0. */
SDL_GLContext canvas_create_context(int alpha, int depth, int antialias, int retained);
void canvas_resize(int width, int height);

/* SDL will not start without one. */
static int add_display(SDL_VideoDevice *device) {
  static SDL_VideoDisplay display;
  device->displays = &display;
  device->num_displays = 1;
  return 0;
}

static void set_window_size(SDL_VideoDevice *device, SDL_Window *window) {
  (void)device;
  canvas_resize(window->w, window->h);
}

static int create_window(SDL_VideoDevice *device, SDL_Window *window) {
  set_window_size(device, window);
  return 0;
}

/* WebGL is linked in, and is the only GL that there can be. */
static int load_library(SDL_VideoDevice *device, const char *path) {
  (void)device;
  return path ? SDL_SetError("Only WebGL can be loaded") : 0;
}

static SDL_GLContext create_context(SDL_VideoDevice *device, SDL_Window *window) {
  (void)window;
  SDL_GLContext context = canvas_create_context(
      device->gl_config.alpha_size, device->gl_config.depth_size,
      device->gl_config.multisamplesamples, device->gl_config.retained_backing);
  if (!context) SDL_SetError("The canvas gives no WebGL2 context");
  return context;
}

static SDL_VideoDevice *create_device(void) {
  static SDL_VideoDevice device;
  device.VideoInit = add_display;
  device.CreateSDLWindow = create_window;
  device.SetWindowSize = set_window_size;
  device.GL_LoadLibrary = load_library;
  device.GL_CreateContext = create_context;
  return &device;
}

VideoBootStrap Emscripten_bootstrap = {"emscripten", "A canvas", create_device, NULL};
