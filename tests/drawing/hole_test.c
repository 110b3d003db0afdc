/* A frame over an underlay, laid on that underlay by hand, must be the frame without one. */
#include "bar.h"

static const ld_pixel TEAL = {0, 120, 140, 255};

static ld_stage *tile_with(ld_parameters parameters) {
  ld_image image = {LD_NEW(ld_pixel, PIXELS), WIDTH, HEIGHT};
  for (int i = 0; i < PIXELS; i++) image.pixels[i] = TEAL;
  ld_logo *logo;
  ld_error error;
  CHECK(ld_import_overlay(image, &logo, &error) == LD_OK);
  parameters.given.bleed = true;
  return stage_with(logo, parameters);
}

static void lay_on(ld_stage *stage, ld_underlay underlay) {
  ld_stage_place(stage, &(ld_placement){WIDTH, HEIGHT, .fixed_pixels = true, .underlay = underlay});
}

static float distance_from(ld_hole hole, int pixel) {
  int row = pixel / WIDTH, column = pixel % WIDTH;
  return hypotf((float)column + 0.5f - WIDTH / 2.0f - hole.x,
                HEIGHT / 2.0f - (float)row - 0.5f - hole.y);
}

static void check_hole(ld_parameters parameters) {
  ld_stage *stage = tile_with(parameters);
  ld_stage_pose(stage, &(ld_pose){1, {0.4f, -0.2f, 0}, true, {0.6f, 0.2f}});
  look(stage, other);
  lay_on(stage, LD_UNDERLAY_MASKABLE);
  look(stage, picture);
  ld_hole hole = ld_stage_hole(stage);
  CHECK(hole.within == 0 && hole.beyond == 1 && hole.outer < 2.5f * parameters.brush);
  int changed = 0;
  for (int at = 0; at < PIXELS; at++) {
    float distance = distance_from(hole, at);
    ld_pixel shown = distance < hole.outer ? picture[at] : TEAL;
    CHECK(abs(shown.r - other[at].r) <= 1 && abs(shown.a - other[at].a) <= 1);
    CHECK(distance < hole.outer + 1.01f || picture[at].a == 0);
    changed += other[at].a < 255;
  }
  CHECK(changed > 1000);
  ld_stage_destroy(stage);
}

TEST(the_hole_holds_all_that_the_pointer_changes_and_little_more) {
  check_hole((ld_parameters){.brush = 30});
  check_hole((ld_parameters){.brush = 40, .preset = LD_PRESET_BUBBLES});
  check_hole((ld_parameters){.brush = 25, .trail = 0.3f});
}

TEST(over_an_underlay_a_frame_at_rest_or_burnt_away_is_blank) {
  ld_stage *stage = tile_with((ld_parameters){0});
  lay_on(stage, LD_UNDERLAY_MASKABLE);
  const struct {
    float progress, shown;
    bool blank;
  } steps[] = {{0, 1, true}, {0.5f, 0, false}, {1, 0, true}};
  for (size_t i = 0; i < LD_COUNT_OF(steps); i++) {
    ld_stage_seek(stage, steps[i].progress);
    CHECK(ld_stage_is_blank(stage) == steps[i].blank);
    look(stage, picture);
    CHECK(ld_stage_hole(stage).beyond == steps[i].shown);
  }
  ld_stage_destroy(stage);
}
