/* Light does not show on a pale page: what smoke and flame look like there. */
#include "../unit/meshes.h"
#include "bar.h"

/* With an `opacity` of 0 the page is left out of the picture. */
static void draw_on_white(ld_parameters parameters, float opacity, ld_pixel *pixels) {
  ld_stage *stage = bar_with(parameters, false);
  ld_stage_set_colours(stage, ld_rgba(0xffffffff), (ld_colour){1, 1, 1, opacity});
  ld_stage_pose(stage, &(ld_pose){5, {0, 0, 0}, true});
  look(stage, pixels);
  ld_stage_destroy(stage);
}

TEST(on_a_white_page_a_flame_is_vivid_and_cools_into_soot) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_FIRE}, 1, picture);
  double rows[2] = {0}, counts[2] = {0};
  for (int i = 0; i < PIXELS; i++) {
    ld_pixel p = picture[i];
    int row = i / WIDTH;
    bool kinds[] = {p.r > 230 && p.b < 60, p.r < 190 && p.r - p.b < 30};
    for (int k = 0; k < 2; k++) rows[k] += kinds[k] * row, counts[k] += kinds[k];
  }
  CHECK(counts[0] > 500 && counts[1] > 100 && rows[1] / counts[1] > rows[0] / counts[0] + 20);
}

TEST(on_a_white_page_the_flame_of_gold_is_redder_than_the_metal) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_GILDED}, 0, picture);
  int golden[2] = {0}, red[2] = {0};
  for (int i = 0; i < PIXELS; i++) {
    ld_pixel p = picture[i];
    bool flame = is_above_the_bar(i), metal = i % WIDTH > WIDTH * 4 / 5;
    /* Hues beyond 30 degrees, and short of them. */
    if (p.a > 200 && (flame || metal))
      golden[flame] += 2 * p.g > p.r + p.b, red[flame] += 2 * p.g <= p.r + p.b;
  }
  CHECK(golden[0] > 300 && golden[0] > red[0] && red[1] > 300 && red[1] > golden[1]);
}

/* Of the pixels above the bar whose neighbours are faint, the share that stand out from them. */
static float share_of_grains(int least_alpha) {
  int thin = 0, grains = 0;
  for (int i = 0; i < PIXELS - WIDTH - 1; i++) {
    if (!is_above_the_bar(i)) continue;
    int beside = picture[i - 1].a + picture[i + 1].a + picture[i - WIDTH].a + picture[i + WIDTH].a;
    if (beside > 4 * 8 && beside < 4 * 70) thin++, grains += picture[i].a > least_alpha;
  }
  CHECK(thin > 1000);
  return (float)grains / (float)thin;
}

TEST(on_a_white_page_thin_sand_is_solid_grains_with_the_page_between) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_SAND, .ember_size = 0.01f}, 0, picture);
  CHECK(share_of_grains(140) > 0.02f);
}

TEST(on_a_white_page_thin_flame_is_cinders_with_the_page_between) {
  draw_on_white((ld_parameters){.smoke = 1, .lift = 0.6f}, 0, picture);
  CHECK(share_of_grains(100) > 0.02f);
}

TEST(the_inside_of_a_burning_solid_is_dark_on_a_dark_page_and_lit_on_a_white_one) {
  ld_parameters p = {.cut = LD_CUT_RAGGED, .glow = 1, .radius = 0.1f, .color = ld_rgba(0x808080ff)};
  for (int pale = 0; pale < 2; pale++) {
    ld_logo *cube = finish_logo(make_box(ld_vec3(1, 1, 1)), true);
    cube->flags |= LD_LOGO_CLOSED;
    ld_stage *stage = stage_with(cube, p);
    ld_stage_set_colours(stage, ld_rgba(0xffffffff), ld_rgba(pale ? 0xffffff00 : 0));
    ld_stage_pose(stage, &(ld_pose){0, {0, 0, 1.1f}, true});
    look(stage, picture);
    ld_pixel inside = at(picture, 0.5f, 0.5f);
    CHECK(inside.a == 255 && (pale ? inside.g > 170 : inside.g < 50));
    ld_stage_destroy(stage);
  }
}

TEST(on_a_white_page_green_smoke_stays_green) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_FIRE, .edge_color = ld_rgba(0x20c030ff)}, 0,
                picture);
  int green = 0, rest = 0;
  for (int i = 0; i < PIXELS; i++) {
    ld_pixel p = picture[i];
    bool is_soot = abs(p.g - p.r) < 12;
    if (is_above_the_bar(i) && p.a > 100 && !is_soot) green += p.g > p.r, rest += p.g < p.r;
  }
  CHECK(green > 300 && green > 10 * rest);
}

TEST(on_a_white_page_a_blue_flame_has_bright_cores_in_an_indigo_sheath) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_NEON}, 0, picture);
  int cores = 0, sheath = 0;
  for (int i = 0; i < PIXELS; i++) {
    ld_pixel p = picture[i];
    bool in_the_hole = abs(i % WIDTH - WIDTH / 2) < 30;
    if (!in_the_hole && !is_above_the_bar(i)) continue;
    cores += p.a > 240 && p.g > 170;
    sheath += p.a > 60 && p.g < p.b / 4 && p.r < p.b / 2;
  }
  CHECK(cores > 10 && sheath > 200);
}

TEST(on_a_white_page_the_halo_of_a_blue_flame_tints_the_page_around_it) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_NEON}, 1, picture);
  draw_on_white((ld_parameters){.preset = LD_PRESET_NEON, .given.bloom = true}, 1, other);
  int tinted = 0;
  for (int i = 0; i < PIXELS; i++)
    tinted += is_above_the_bar(i) && other[i].g - picture[i].g > 10 && picture[i].b > 230;
  CHECK(tinted > 100);
}
