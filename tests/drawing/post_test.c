/* What all the post effects promise, and the contract of a user's own. */
#include "bar.h"

#include <math.h>
#include <string.h>

#define FOR_EACH_LOOK \
  for (ld_preset preset = LD_PRESET_PIXEL; preset <= LD_PRESET_THREADS; preset++)

static int changed_pixels(int by) {
  int count = 0;
  for (int i = 0; i < PIXELS; i++)
    count += abs(picture[i].a - other[i].a) > by || abs(picture[i].r - other[i].r) > by;
  return count;
}

static int lit_pixels(const ld_pixel *pixels) {
  int count = 0;
  for (int i = 0; i < PIXELS; i++) count += pixels[i].a > 8;
  return count;
}

static ld_pose at_progress(float progress) {
  return (ld_pose){1, .progress = progress, .has_progress = true};
}

TEST(a_post_effect_starts_as_the_logo_and_ends_as_nothing_with_every_map) {
  draw((ld_parameters){.zoom = 0.82f}, true, (ld_pose){0}, other);
  FOR_EACH_LOOK {
    draw((ld_parameters){.preset = preset}, true, (ld_pose){0}, picture);
    CHECK(memcmp(picture, other, sizeof other) == 0);
    for (ld_map map = LD_MAP_NOISE; map <= LD_MAP_RADIAL; map++) {
      ld_parameters p = {.preset = preset, .map = map, .given.map = true};
      draw(p, true, at_progress(0.001f), picture);
      CHECK(changed_pixels(16) < 30);
      draw(p, true, at_progress(0.5f), picture);
      CHECK(changed_pixels(64) > 2000 && lit_pixels(picture) > 2000);
      draw(p, true, at_progress(0.999f), picture);
      CHECK(lit_pixels(picture) < 30);
    }
  }
}

TEST(a_post_effect_leaves_no_seam_and_nothing_changed_far_from_the_pointer) {
  FOR_EACH_LOOK {
    ld_parameters p = {.preset = preset, .given.wind = true};
    draw(p, true, (ld_pose){0}, other);
    draw(p, true, (ld_pose){1, {1.5f}, true}, picture);
    CHECK(changed_pixels(64) > 500);
    for (int i = 0; i < PIXELS; i++)
      CHECK(i % WIDTH > WIDTH / 2 || memcmp(&picture[i], &other[i], sizeof *other) == 0);
  }
}

TEST(in_reveal_a_post_effect_shows_the_logo_only_near_the_pointer) {
  FOR_EACH_LOOK {
    draw((ld_parameters){.preset = preset, .mode = LD_MODE_REVEAL}, true,
         (ld_pose){1, {1.3f}, true}, picture);
    ld_pixel near = at(picture, 0.78f, 0.5f);
    CHECK(near.a == 255 && near.b == 220);
    for (int i = 0; i < PIXELS; i++) CHECK(i % WIDTH > WIDTH / 4 || picture[i].a == 0);
  }
}

static int greens(void) {
  int count = 0;
  for (int i = 0; i < PIXELS; i++)
    count += picture[i].g > picture[i].r + 20 && picture[i].g > picture[i].b + 20;
  return count;
}

TEST(a_post_effect_keeps_the_logos_colours_unless_it_has_an_edge_colour) {
  const ld_pose pose = {1, {-0.9f}, true};
  FOR_EACH_LOOK {
    draw((ld_parameters){.preset = preset}, true, pose, picture);
    /* This half is red. Shards may glint, which whitens it. */
    for (int i = 0; i < PIXELS; i++)
      CHECK(i % WIDTH > WIDTH / 3 ||
            (picture[i].r >= picture[i].g && picture[i].g <= picture[i].b + 2));
    draw((ld_parameters){.preset = preset, .edge_color = ld_rgba(0x00ff00ff)}, true, pose, picture);
    CHECK(greens() > 100);
  }
}

TEST(a_burn_whose_edge_is_the_source_has_no_other_colour) {
  const ld_preset BURNS[] = {LD_PRESET_DUST, LD_PRESET_ASH};
  for (size_t k = 0; k < LD_COUNT_OF(BURNS); k++) {
    draw((ld_parameters){.preset = BURNS[k], .edge_color = LD_SOURCE_COLOUR}, true,
         (ld_pose){1, {0.9f}, true}, picture);
    for (int i = 0; i < PIXELS; i++) CHECK(picture[i].g < 8);
    CHECK(at(picture, 0.2f, 0.5f).r == 220 && lit_pixels(picture) > 5000);
  }
}

/* In pixels from the left. */
static float centre_of_mass(void) {
  float sum = 0, weight = 0;
  for (int i = 0; i < PIXELS; i++)
    sum += (float)(picture[i].a * (i % WIDTH)), weight += (float)picture[i].a;
  return sum / weight;
}

TEST(a_post_effect_is_alive_under_a_still_pointer_and_takes_its_speed) {
  FOR_EACH_LOOK {
    ld_parameters p = {.preset = preset,
                       .given = {.wind = true, .lift = true, .trail = true},
                       .offset_distance = 0.4f,
                       .transition_size = 1.2f};
    draw(p, false, (ld_pose){1, {0}, true}, other);
    draw(p, false, (ld_pose){1.5, {0}, true}, picture);
    CHECK(changed_pixels(24) > 150);
    draw(p, false, (ld_pose){1, {0}, true}, picture);
    CHECK(changed_pixels(0) == 0);

    /* A small square, all of it within reach. */
    float middles[2];
    for (int way = 0; way < 2; way++) {
      ld_image image = {LD_NEW(ld_pixel, (size_t)240 * 60), 240, 60};
      for (int i = 0; i < 240 * 60; i++)
        image.pixels[i] = (ld_pixel){
            255, 255, 255, abs(i % 240 - 120) < 14 || i % 240 < 2 || i % 240 > 237 ? 255 : 0};
      ld_stage *stage = stage_with(traced(image, 0, false), p);
      ld_stage_pose(stage, &(ld_pose){1, {0}, true, {way ? 1.5f : -1.5f}});
      look(stage, picture);
      middles[way] = centre_of_mass();
      ld_stage_destroy(stage);
    }
    CHECK(middles[1] > middles[0] + 2);
  }
}

TEST(a_post_effect_heals_step_by_step_to_the_very_logo) {
  FOR_EACH_LOOK {
    ld_stage *stage = bar_with((ld_parameters){.preset = preset}, true);
    look(stage, other);
    ld_stage_point(stage, LD_POINTER_MOVE, 0.5f, 0.5f);
    wait_for(stage, 1);
    ld_stage_point(stage, LD_POINTER_LEAVE, 0, 0);
    wait_for(stage, 0.4f);
    int before = PIXELS;
    for (int step = 0; step < 4; step++) {
      look(stage, picture);
      CHECK(changed_pixels(8) < before && (step > 1 || changed_pixels(8) > 300));
      before = changed_pixels(8);
      wait_for(stage, 0.2f);
    }
    look(stage, picture);
    CHECK(changed_pixels(0) == 0 && !ld_stage_is_moving(stage));
    ld_stage_destroy(stage);
  }
}

TEST(a_post_effect_changes_a_logo_or_its_colour_with_both_in_view) {
  FOR_EACH_LOOK for (int morphs = 0; morphs < 2; morphs++) {
    ld_parameters p = {
        .preset = preset, .map = LD_MAP_RIGHT, .to_color = ld_rgba(morphs ? 0 : 0x00c800ff)};
    ld_stage *stage = bar_with(p, true);
    ld_image green = {LD_NEW(ld_pixel, (size_t)240 * 40), 240, 40};
    for (int i = 0; i < 240 * 40; i++) green.pixels[i] = (ld_pixel){0, 200, 0, 255};
    if (morphs) ld_stage_show_next(stage, traced(green, 0, true));
    else free(green.pixels);
    ld_stage_seek(stage, 0.5f);
    look(stage, picture);
    int blues = 0;
    for (int i = 0; i < PIXELS; i++) blues += picture[i].b > picture[i].g + 40;
    CHECK(greens() > 1000 && blues > 1000);
    ld_stage_seek(stage, 0.999f);
    look(stage, other);
    ld_stage_seek(stage, 1);
    look(stage, picture);
    CHECK(changed_pixels(16) < 30 && greens() > lit_pixels(picture) * 9 / 10 && greens() > 8000);
    ld_stage_destroy(stage);
  }
}

static ld_parameters custom(const char *glsl) {
  return (ld_parameters){
      .effect = LD_EFFECT_CUSTOM, .effect_glsl = glsl, .radius = 0.2f, .transition_size = 0.6f};
}

TEST(a_custom_effect_has_the_place_the_amount_the_time_and_names_of_its_own) {
  ld_stage *stage =
      bar_with(custom("const float wind = 0.01, model = 0.5, TURN = 0.1;\n"
                      "float random(float x) { return x; }\n"
                      "vec4 effect(vec2 p, float time) {\n"
                      "  return vec4(amount(p), model + wind * p.y, random(time) * TURN, 1.0);\n"
                      "}"),
               true);
  ld_stage_pose(stage, &(ld_pose){4, {0}, true});
  look(stage, picture);
  float unit = ld_stage_pick(stage, 0.5f + 1.0f / WIDTH, 0.01f).point[0];
  for (int y = -15; y < 15; y += 5)
    for (int x = -45; x < 45; x += 5) {
      ld_pixel seen = picture[(HEIGHT / 2 + y) * WIDTH + WIDTH / 2 + x];
      float away = hypotf((float)x + 0.5f, (float)y + 0.5f) * unit;
      CHECK(fabsf((float)seen.r - 255 * fminf(1 - (away - 0.2f) / 0.6f, 1)) < 5);
      CHECK(fabsf((float)seen.g - 255 * (0.5f - 0.01f * ((float)y + 0.5f))) < 1 && seen.b == 102);
    }
  ld_stage_destroy(stage);
}

TEST(a_custom_effect_reads_the_source_sharp_or_blurred) {
  draw(custom("vec4 effect(vec2 p, float time) { return source(p, 0.0); }"), true, (ld_pose){0},
       other);
  draw(custom("vec4 effect(vec2 p, float time) { return source(p, 0.0); }"), true,
       (ld_pose){1, {0}, true}, picture);
  CHECK(changed_pixels(0) == 0);
  draw(custom("vec4 effect(vec2 p, float time) { return source(p, 16.0); }"), true,
       (ld_pose){1, {0}, true}, picture);
  ld_pixel seam = at(picture, 0.5f, 0.5f);
  CHECK(abs(seam.r - 110) < 20 && abs(seam.b - 110) < 20 && at(picture, 0.42f, 0.5f).b == 0);
}

TEST(a_custom_effect_that_does_not_compile_is_an_error_with_its_line) {
  ld_stage *stage = bar_with(
      custom("// One.\r\nvec4 effect(vec2 p, float time) {\r\n  return sauce(p, 0.0);\r\n}"), true);
  look(stage, picture);
  while (ld_stage_prepare(stage, renderer)) continue;
  const ld_error *error = ld_stage_error(stage);
  CHECK(error->code == LD_ERROR_SHADER && strstr(error->message, "at line 3") &&
        strstr(error->cause, "sauce"));
  ld_stage_destroy(stage);
}
