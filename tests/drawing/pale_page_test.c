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

TEST(on_a_white_page_white_smoke_has_no_hue) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_FIRE, .edge_color = ld_rgba(0xffffffff)}, 1,
                picture);
  int grey = 0, tinted = 0;
  for (int i = 0; i < PIXELS; i++) {
    ld_pixel p = picture[i];
    if (is_above_the_bar(i)) grey += p.g<235, tinted += abs(p.b - p.g)> 20;
  }
  CHECK(grey > 100 && tinted == 0);
}

TEST(without_soot_a_flame_has_no_grey) {
  draw_on_white((ld_parameters){.preset = LD_PRESET_FIRE}, 1, picture);
  draw_on_white((ld_parameters){.preset = LD_PRESET_FIRE, .given.soot = true}, 1, other);
  int sooty = 0, clean = 0;
  for (int i = 0; i < PIXELS; i++) {
    sooty += picture[i].r < 190 && picture[i].r - picture[i].b < 30;
    clean += other[i].r < 190 && other[i].r - other[i].b < 30;
  }
  CHECK(sooty > 100 && clean < sooty / 10);
}
