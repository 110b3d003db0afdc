/* gpu <logo.glb>...: runs the real renderer through EGL, on the first GPU of this machine. It times
 * the fast path against the plain one, and fails if their pictures of a fitted logo differ. As
 * stored, a logo has the original's stray samples, which surface.frag explains. */
#include "import/import.h"
#include "render/renderer.h"
#include "scene/compose.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { WIDEST = 3840, TALLEST = 2160, WARM_UP_FRAMES = 3, TIMED_FRAMES = 30 };

/* The original's, from docs/effect.md. Each pair is for `dissolve` and `reveal`. */
static const struct {
  float noise_size, offset_distance, radius[2], transition_size[2];
} PRESETS[] = {
    {0.02f, 0.24f, {0.15f, 1.7f}, {0.7f, 1}},
    {0.17f, 0.22f, {0.1f, 1.7f}, {0.6f, 0.44f}},
    {0.4f, 0.05f, {0.3f, 1.7f}, {0.2f, 0.2f}},
};
static const vec2s CENTRES[] = {{{-1.5f, 0}}, {{0.3f, 0.2f}}, {{1.2f, -0.1f}}};

typedef ld_plan planner(ld_triage *triage, const ld_frame *frame);

typedef struct {
  ld_renderer renderer;
  ld_assets assets;
  ld_scene scene;
  vec2s centre;
} bench;

static _Noreturn void stop(const char *reason) {
  (void)fprintf(stderr, "%s\n", reason);
  exit(1);
}

static void open_context(void) {
  PFNEGLQUERYDEVICESEXTPROC query_devices =
      (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
  EGLDeviceEXT device;
  EGLint count;
  if (!query_devices || !query_devices(1, &device, &count) || !count) stop("EGL finds no device.");
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
  const EGLint wanted[] = {
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_ALPHA_SIZE, 8,
      EGL_NONE};
  EGLConfig config;
  if (!eglInitialize(display, NULL, NULL) ||
      !eglChooseConfig(display, wanted, &config, 1, &count) || !count)
    stop("The device has no OpenGL ES 3.");
  EGLSurface surface = eglCreatePbufferSurface(
      display, config, (EGLint[]){EGL_WIDTH, WIDEST, EGL_HEIGHT, TALLEST, EGL_NONE});
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT,
                                        (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
  if (!eglMakeCurrent(display, surface, surface, context)) stop("The device gives no context.");
}

static ld_model *load_model(const char *path, bool fit) {
  static uint8_t bytes[LD_MAX_FILE_SIZE];
  FILE *file = fopen(path, "rb");
  if (!file) stop("The logo cannot be opened.");
  size_t size = fread(bytes, 1, sizeof bytes, file);
  (void)fclose(file);
  ld_error error = {0};
  ld_logo *logo = ld_import_model(ld_read_gltf, (ld_bytes){bytes, size}, fit, &error);
  if (!logo) stop(error.message);
  return ld_model_make(logo, 0);
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Draws a moving centre, and keeps the last picture. Returns the time of a finished frame. */
static double time_frames(bench *b, planner *plan_frame, ld_pixel *picture) {
  int width = b->renderer.width, height = b->renderer.height;
  ld_triage triage = {0};
  double start = 0;
  for (int i = 0; i < WARM_UP_FRAMES + TIMED_FRAMES; i++) {
    if (i == WARM_UP_FRAMES) start = milliseconds();
    ld_pose pose = {i / 60.0, ld_vec3(b->centre.x + (float)i / 50, b->centre.y, 0), true};
    ld_frame frame = ld_compose(&b->scene, &pose, width, height, (float)height);
    ld_plan plan = plan_frame(&triage, &frame);
    if (!ld_rect_is_empty(plan.dirty)) ld_renderer_draw(&b->renderer, &frame, &plan, &b->assets);
    glFinish();
  }
  double time = (milliseconds() - start) / TIMED_FRAMES;
  ld_triage_reset(&triage);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture);
  if (glGetError()) stop("OpenGL reports an error.");
  return time;
}

/* Prints a row of the table: geometric means over the presets and centres. Returns how many pixels
 * differ between the two paths. */
static long compare_paths(bench *b, ld_mode mode, float embers) {
  static ld_pixel plain[WIDEST * TALLEST], fast[WIDEST * TALLEST];
  const size_t cases = LD_COUNT_OF(PRESETS) * LD_COUNT_OF(CENTRES);
  bool reveal = mode == LD_MODE_REVEAL;
  double plain_time = 1, fast_time = 1;
  long lit = 0, different = 0;
  for (size_t i = 0; i < cases; i++) {
    size_t preset = i / LD_COUNT_OF(CENTRES);
    b->centre = CENTRES[i % LD_COUNT_OF(CENTRES)];
    b->scene.parameters =
        (ld_parameters){.mode = mode,
                        .noise_size = PRESETS[preset].noise_size,
                        .offset_distance = PRESETS[preset].offset_distance,
                        .radius = PRESETS[preset].radius[reveal],
                        .transition_size = PRESETS[preset].transition_size[reveal],
                        .border_size = 0.2f,
                        .edge_color = {{1, 0.3f, 0, 1}},
                        .embers = embers,
                        .ember_size = 1,
                        .zoom = 1,
                        .lift = 0.3f};
    plain_time *= pow(time_frames(b, ld_triage_plan_plainly, plain), 1 / (double)cases);
    fast_time *= pow(time_frames(b, ld_triage_plan, fast), 1 / (double)cases);
    for (int k = 0; k < b->renderer.width * b->renderer.height; k++) {
      lit += plain[k].a > 0;
      different += memcmp(&plain[k], &fast[k], sizeof(ld_pixel)) != 0;
    }
  }
  if (!lit) stop("Nothing was drawn.");
  printf("| %dx%d, %s%s | %.3f ms | %.3f ms | %.2fx | %ld of %ld |\n", b->renderer.width,
         b->renderer.height, reveal ? "reveal" : "dissolve", embers ? " with embers" : "",
         plain_time, fast_time, plain_time / fast_time, different, lit);
  return different;
}

static long compare_on_logo(bench *b, const char *path, bool fit) {
  b->assets.current = load_model(path, fit);
  b->scene.logo = b->assets.current->logo;
  printf("\n%s, %s, %u triangles\n\n", path, fit ? "fitted" : "as stored",
         b->scene.logo->triangle_count);
  puts("| Frame | Plain | Fast | Ratio | Lit pixels that differ |");
  puts("| --- | --- | --- | --- | --- |");
  long different = 0;
  for (int divisor = 2; divisor > 0; divisor--) {
    ld_renderer_resize(&b->renderer, WIDEST / divisor, TALLEST / divisor);
    different += compare_paths(b, LD_MODE_REVEAL, 0);
    different += compare_paths(b, LD_MODE_DISSOLVE, 0);
    different += compare_paths(b, LD_MODE_DISSOLVE, 1);
  }
  ld_model_destroy(b->assets.current);
  return different;
}

int main(int count, char **paths) {
  open_context();
  puts((const char *)glGetString(GL_RENDERER));
  bench b = {.scene.surroundings.ink = {{0.95f, 0.95f, 0.95f, 1}}};
  long different = 0;
  for (int i = 1; i < count; i++) {
    compare_on_logo(&b, paths[i], false);
    different += compare_on_logo(&b, paths[i], true);
  }
  ld_renderer_destroy(&b.renderer);
  if (different) stop("The fast path draws another picture than the plain one.");
  return 0;
}
