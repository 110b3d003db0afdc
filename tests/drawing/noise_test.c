/* The grain's texture against the exact noise, which the cutout view keeps. */
#include "../unit/meshes.h"
#include "pictures.h"

enum { RINGS = 12 };

typedef struct {
  double cut[RINGS]; /* The share of each ring around the pointer that is gone. */
  double grains;     /* Rims crossed along a row. */
  double turnover;   /* Pixels that come or go in 0.4 s. */
} looks;

static void draw(ld_stage *stage, double time, bool kept[PIXELS]) {
  static ld_pixel pixels[PIXELS];
  ld_error error;
  CHECK(ld_window_draw_pose(stage, &(ld_pose){time, .has_centre = true}, WIDTH, HEIGHT, &error) ==
        LD_OK);
  read_window(pixels);
  for (int i = 0; i < PIXELS; i++) kept[i] = pixels[i].a > 0;
}

/* A sheet that fills the window, with 140 pixels to a unit. */
static ld_stage *sheet_with(ld_parameters parameters) {
  parameters.zoom = 2.4f;
  parameters.given.offset_distance = true;
  return stage_with(finish_logo(make_box(ld_vec3(1.5f, 1.5f, 1e-4f)), false), parameters);
}

static looks looks_of(ld_view view, float noise_size, int frames) {
  static bool now[PIXELS], soon[PIXELS];
  ld_stage *stage = sheet_with((ld_parameters){.view = view, .noise_size = noise_size});
  looks seen = {0};
  double pixels[RINGS] = {0};
  for (int frame = 0; frame < frames; frame++) {
    draw(stage, 7.3 * frame, now);
    draw(stage, 7.3 * frame + 0.4, soon);
    for (int i = 1; i < PIXELS; i++) {
      int row = i / WIDTH,
          ring = ld_min((int)(hypot(i % WIDTH - WIDTH / 2.0, row - HEIGHT / 2.0) / 11), RINGS - 1);
      pixels[ring]++;
      seen.cut[ring] += !now[i];
      seen.grains += now[i] != now[i - 1];
      seen.turnover += now[i] != soon[i];
    }
  }
  for (int ring = 0; ring < RINGS; ring++) seen.cut[ring] /= pixels[ring];
  ld_stage_destroy(stage);
  return seen;
}

TEST(the_grain_cuts_as_much_as_the_exact_noise_at_each_distance_in_like_pieces_and_time) {
  open_window();
  const float sizes[] = {0.02f, 0.06f, 0.17f};
  for (int i = 0; i < 3; i++) {
    looks exact = looks_of(LD_VIEW_CUTOUT, sizes[i], 8 << 2 * i),
          grain = looks_of(LD_VIEW_FINAL, sizes[i], 8 << 2 * i);
    CHECK(exact.cut[0] == 1 && exact.cut[RINGS - 1] == 0);
    for (int ring = 0; ring < RINGS; ring++) CHECK_NEAR(grain.cut[ring], exact.cut[ring], 0.02);
    CHECK_NEAR(grain.grains / exact.grains, 1, 0.1);
    CHECK_NEAR(grain.turnover / exact.turnover, 1, 0.1);
  }
}

TEST(the_grain_does_not_repeat_within_four_of_its_tiles) {
  static bool kept[PIXELS];
  open_window();
  /* So wide a front has the same threshold everywhere, at the middle of the noise. A tile is 24
   * pixels. */
  ld_stage *stage =
      sheet_with((ld_parameters){.noise_size = 0.02f, .radius = 1e-6f, .transition_size = 20});
  ld_error error;
  static ld_pixel pixels[PIXELS];
  CHECK(ld_window_draw_pose(stage, &(ld_pose){1, {0, 0, 18}, true}, WIDTH, HEIGHT, &error) ==
        LD_OK);
  read_window(pixels);
  double share = 0;
  for (int i = 0; i < PIXELS; i++) share += (kept[i] = pixels[i].a > 0) / (double)PIXELS;
  CHECK(share > 0.2 && share < 0.8);

  for (int dy = 0; dy < 96; dy++)
    for (int dx = -96; dx < 96; dx++) {
      if (hypot(dx, dy) < 5 || hypot(dx, dy) > 96) continue;
      int both = 0;
      for (int y = 0; y < 100; y++)
        for (int x = 100; x < 200; x++)
          both += kept[y * WIDTH + x] && kept[(y + dy) * WIDTH + x + dx];
      CHECK((both / 1e4 - share * share) / (share - share * share) < 0.25);
    }
}
