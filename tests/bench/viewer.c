/* viewer_bench LOGO WIDTH HEIGHT PRESET prints the milliseconds of a frame under the pointer, in a
 * window that is drawn as the viewer's is. */
#include <GLES3/gl3.h>
#include <SDL.h>
#include <logo_dissolve.h>
#include <stdio.h>
#include <string.h>

enum { WARM_UP = 3, FRAMES = 20 };

static void set_preset(ld_parameters *look, const char *name) {
  ld_parameter_description row;
  for (size_t i = 0; ld_parameter_describe(i, &row); i++)
    if (strcmp(row.name, "preset") == 0) ld_parameter_set(look, i, name);
}

int main(int argc, char **argv) {
  if (argc != 5) return 2;
  ld_parameters look = {0};
  set_preset(&look, argv[4]);
  const ld_window_options window = {.width = SDL_atoi(argv[2]), .height = SDL_atoi(argv[3])};
  ld_error error;
  ld_logo *logo;
  if (ld_window_open(&window, &error) || ld_logo_load(argv[1], &look, &logo, &error)) {
    (void)fprintf(stderr, "%s (%s)\n", error.message, error.cause);
    return 1;
  }
  ld_stage *stage = ld_stage_make();
  ld_stage_configure(stage, &look);
  ld_stage_show(stage, logo, 0);
  ld_stage_place(stage,
                 &(ld_placement){(float)window.width, (float)window.height, .fixed_pixels = true});
  Uint64 start = 0;
  for (int frame = -WARM_UP; frame < FRAMES; frame++) {
    if (frame == 0) start = SDL_GetPerformanceCounter();
    ld_stage_pose(stage, &(ld_pose){9 + frame / 60.0, {0.1f + (float)frame / 50, 0.1f}, true});
    ld_window_draw(stage);
    glFinish();
  }
  printf("%f\n", 1e3 * (double)(SDL_GetPerformanceCounter() - start) /
                     (double)SDL_GetPerformanceFrequency() / FRAMES);
  ld_stage_destroy(stage);
  ld_window_close();
  return 0;
}
