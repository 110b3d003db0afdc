#include "pictures.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void write_file(const char *name, const char *text) {
  FILE *file = fopen(name, "wb");
  CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void enter_scratch_folder(void) {
  static char folder[] = "/tmp/logo-dissolve-XXXXXX";
  CHECK(mkdtemp(folder) && chdir(folder) == 0);
}

static ld_pixel pixel_of(ld_logo *logo, int x, int y) {
  ld_stage *stage = stage_with(logo, (ld_parameters){0});
  ld_error error;
  ld_image saved;
  CHECK(ld_desktop_screenshot(stage, ld_rgba(0x101010ff), &(ld_pose){0}, "shot.png", &error) ==
        LD_OK);
  CHECK(ld_image_load("shot.png", &saved, &error) == LD_OK && saved.width == WIDTH &&
        saved.height == HEIGHT);
  ld_pixel pixel = saved.pixels[y * WIDTH + x];
  free(saved.pixels);
  ld_stage_destroy(stage);
  return pixel;
}

static bool is(ld_pixel pixel, int r, int g, int b) {
  return pixel.r == r && pixel.g == g && pixel.b == b && pixel.a == 255;
}

static const char FLAG[] =
    "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'>"
    "<path d='M0 0h2v1H0z' fill='#f00'/><path d='M0 1h2v1H0z' fill='#00f'/></svg>";
static const char CARD[] = "mtllib backdrop.mtl\r\nusemtl a\r\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                           "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

TEST(a_screenshot_shows_a_picture_or_a_textured_model_upright_on_its_page) {
  enter_scratch_folder();
  write_file("my flag.svg", FLAG);
  write_file("backdrop.OBJ", CARD);
  write_file("backdrop.mtl", "newmtl a\nmap_Kd C:\\maps\\my%20flag.svg\n");
  open_window();
  const char *const paths[] = {"my flag.svg", "./backdrop.OBJ"};
  for (size_t i = 0; i < LD_COUNT_OF(paths); i++) {
    CHECK(is(pixel_of(load(paths[i], (ld_parameters){0}), WIDTH / 2, HEIGHT / 3), 255, 0, 0));
    CHECK(is(pixel_of(load(paths[i], (ld_parameters){0}), WIDTH / 2, 2 * HEIGHT / 3), 0, 0, 255));
  }
  CHECK(is(pixel_of(load(paths[0], (ld_parameters){0}), 2, 2), 16, 16, 16));
}

static bool read_library(void *user, const char *uri, ld_bytes *file) {
  (void)uri;
  *file = (ld_bytes){user, strlen(user)};
  return true;
}

static void ignore_image(void *user, const char *uri, const uint8_t *data, size_t size) {
  (void)user, (void)uri, (void)data, (void)size;
}

TEST(a_model_whose_images_were_never_added_draws_white) {
  enter_scratch_folder();
  ld_host host = {
      .user = "newmtl a\nmap_Kd a.png\n", .read_file = read_library, .note_image = ignore_image};
  ld_logo *logo;
  ld_error error;
  CHECK(ld_import_obj((ld_bytes){(const uint8_t *)CARD, strlen(CARD)}, &host, (ld_model_options){0},
                      &logo, &error) == LD_OK);
  open_window();
  CHECK(is(pixel_of(logo, WIDTH / 2, HEIGHT / 2), 255, 255, 255));
}

static struct {
  ld_stage *stage;
  bool owns_window;
} presented[2];
static int presented_count;

static void note_frame(ld_stage *stage, int width, int height, const ld_rect *changed,
                       bool owns_window) {
  CHECK(width == WIDTH && height == HEIGHT && changed->x1 <= width && presented_count < 2);
  presented[presented_count].stage = stage;
  presented[presented_count++].owns_window = owns_window;
}

/* Returns whether the stage owned the window for it. */
static bool draw_a_frame(ld_stage *stage) {
  presented_count = 0;
  ld_stage_pose(stage, &(ld_pose){.time = random_between(0, 9), .has_centre = true});
  ld_window_draw(stage);
  CHECK(presented_count > 0 && presented[presented_count - 1].stage == stage);
  return presented[presented_count - 1].owns_window;
}

TEST(the_window_goes_to_whichever_stage_draws_alone) {
  ld_error error;
  CHECK(ld_window_open(
            &(ld_window_options){.width = 1, .height = 1, .hidden = true, .present = note_frame},
            &error) == LD_OK);
  ld_stage *first = stage_with(load("assets/logo.glb", (ld_parameters){0}), (ld_parameters){0});
  ld_stage *second = stage_with(load("assets/logo.glb", (ld_parameters){0}), (ld_parameters){0});
  CHECK(ld_window_add(first) && ld_window_add(second));
  ld_stage_place(second, &(ld_placement){WIDTH, HEIGHT, .visibility = LD_VISIBILITY_NONE});
  CHECK(draw_a_frame(first));

  /* The owner is told to copy its picture out before another is drawn. */
  CHECK(!draw_a_frame(second) && presented_count == 2 && presented[0].stage == first &&
        !presented[0].owns_window);
  for (int turn = 0; turn < 9; turn++) CHECK(!draw_a_frame(turn % 2 ? second : first));
  for (int frame = 0; frame < 4; frame++) draw_a_frame(second);
  CHECK(draw_a_frame(second) && presented_count == 1);
}
