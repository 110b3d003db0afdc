/* Bloom, smoke, materials and the hand, each held to what its name says. */
#include "../unit/meshes.h"
#include "bar.h"

#include <string.h>

TEST(a_whole_white_logo_draws_exactly_as_without_bloom) {
  draw((ld_parameters){.bloom = 1}, false, (ld_pose){0}, picture);
  draw((ld_parameters){0}, false, (ld_pose){0}, other);
  CHECK(at(picture, 0.5f, 0.5f).r == 255 && memcmp(picture, other, sizeof other) == 0);
  /* It is the same when the pointer is somewhere else, and the bloom is worked out. */
  draw((ld_parameters){.bloom = 1}, false, (ld_pose){0, {0, 9, 0}, true}, picture);
  CHECK(memcmp(picture, other, sizeof other) == 0);
}

TEST(bloom_lies_around_the_edge_and_grows_with_its_value) {
  for (ld_cut cut = LD_CUT_GRAINS; cut <= LD_CUT_RAGGED; cut++) {
    ld_parameters p = {.cut = cut, .progress = 0.25f, .map = LD_MAP_RIGHT};
    draw(p, false, (ld_pose){0}, other);
    CHECK(at(other, 0.24f, 0.35f).a == 0);
    int last = 0;
    for (int step = 1; step <= 3; step++) {
      p.bloom = (float)step / 3;
      draw(p, false, (ld_pose){0}, picture);
      ld_pixel near = at(picture, 0.24f, 0.35f);
      CHECK(near.a > last && near.r > near.g && near.g > near.b &&
            near.a > at(picture, 0.24f, 0.27f).a);
      last = near.a;
      for (int i = 0; i < PIXELS; i++) {
        if (i % WIDTH > WIDTH * 2 / 3) CHECK(memcmp(&picture[i], &other[i], sizeof *other) == 0);
        CHECK(picture[i].a >= picture[i].r && picture[i].a >= picture[i].g);
      }
    }
  }
}

TEST(heat_runs_from_char_through_the_edge_colour_to_white) {
  draw(
      (ld_parameters){
          .cut = LD_CUT_RAGGED, .glow = 1, .scorch = 1, .progress = 0.3f, .map = LD_MAP_RIGHT},
      false, (ld_pose){0}, picture);
  double sums[3] = {0}, counts[3] = {0};
  for (int i = 0; i < PIXELS; i++) {
    ld_pixel p = picture[i];
    bool kinds[] = {p.r == 255 && p.b > 200 && i % WIDTH<WIDTH * 3 / 8, p.r> 200 && p.b < 70,
                    p.r < 70};
    for (int k = 0; k < 3 && p.a == 255; k++)
      sums[k] += kinds[k] * (i % WIDTH), counts[k] += kinds[k];
  }
  CHECK(counts[0] > 30 && counts[1] > 30 && counts[2] > 30);
  CHECK(sums[0] / counts[0] < sums[1] / counts[1] && sums[1] / counts[1] < sums[2] / counts[2]);
}

TEST(grains_have_the_colour_of_their_source_or_the_one_given) {
  for (int variant = 0; variant < 8; variant++) {
    ld_parameters p = {.smoke = (float)(variant >= 4),
                       .embers = (float)(variant < 4),
                       .lift = 1,
                       .edge_color = ld_rgba(0x00ff00ff),
                       .ember_color = variant % 4 < 2 ? LD_EMBER_COLOR_SOURCE
                                      : variant % 2   ? LD_EMBER_COLOR_RGBA
                                                      : LD_EMBER_COLOR_EDGE,
                       .ember_color_rgba = ld_rgba(0x0000ffff)};
    draw(p, true, (ld_pose){1, {variant % 4 == 1 ? 1.1f : -1.1f, 0, 0}, true}, picture);
    long sums[3] = {0};
    for (int i = 0; i < PIXELS; i++)
      if (i / WIDTH > HEIGHT / 2 + 45)
        sums[0] += picture[i].r, sums[1] += picture[i].g, sums[2] += picture[i].b;
    long wanted = sums[(int[]){0, 2, 1, 2}[variant % 4]];
    CHECK(wanted > 5000 && wanted > 0.95 * (double)(sums[0] + sums[1] + sums[2]));
  }
}

static double mean_alpha(const ld_pixel *pixels, int x, int y, int side) {
  int sum = 0;
  for (int i = 0; i < side * side; i++) sum += pixels[(y + i / side) * WIDTH + x + i % side].a;
  return (double)sum / side / side;
}

/* The spread of the alpha in blocks of 4 by 4 above the bar, against that of their surroundings. */
static double clumping(const ld_pixel *pixels) {
  double squares = 0, total = 0;
  for (int y = HEIGHT / 2 + 36; y < HEIGHT - 20; y += 4)
    for (int x = WIDTH / 2 - 40; x < WIDTH / 2 + 40; x += 4) {
      double own = mean_alpha(pixels, x, y, 4), around = mean_alpha(pixels, x - 8, y - 8, 20);
      squares += (own - around) * (own - around);
      total += around * around;
    }
  return sqrt(squares / total);
}

TEST(eddies_fold_smoke_into_filaments_and_any_frame_can_be_drawn_alone) {
  ld_parameters p = {.preset = LD_PRESET_FIRE,
                     .given = {.bloom = true, .glow = true, .sheets = true}};
  const ld_pose pose = {5, {0, 0, 0}, true};
  draw(p, false, pose, picture);
  p.given.swirl = true;
  draw(p, false, pose, other);
  CHECK(clumping(picture) > 0.25 && clumping(picture) > 1.2 * clumping(other));

  p = (ld_parameters){.preset = LD_PRESET_FIRE};
  draw(p, false, pose, picture);
  ld_stage *stage = bar_with(p, false);
  ld_error error;
  CHECK(ld_stage_draw_pose(stage, renderer, &(ld_pose){9, {1, 0, 0}, true}, 500, 333, &error) ==
        LD_OK);
  ld_stage_point(stage, LD_POINTER_MOVE, 0.2f, 0.5f);
  wait_for(stage, 1);
  look(stage, other);
  ld_stage_pose(stage, &pose);
  look(stage, other);
  for (int i = 0; i < PIXELS; i++) CHECK(abs(picture[i].r - other[i].r) <= 1);
}

TEST(a_flame_does_not_jump_where_its_clock_wraps) {
  const double wrap = 20 * GLM_PI;
  long changes[2] = {0};
  for (int at_wrap = 0; at_wrap < 2; at_wrap++) {
    const ld_parameters p = {.preset = LD_PRESET_FIRE};
    double time = at_wrap ? wrap - 0.001 : wrap - 0.003;
    draw(p, false, (ld_pose){time, {0, 0, 0}, true}, picture);
    draw(p, false, (ld_pose){time + 0.002, {0, 0, 0}, true}, other);
    for (int i = 0; i < PIXELS; i++) changes[at_wrap] += abs(picture[i].a - other[i].a);
  }
  CHECK(changes[0] > 0 && changes[1] < 2 * changes[0]);
}

/* Of the alpha in blocks of 4 by 4 above the bar. */
static double correlation(const ld_pixel *first, const ld_pixel *second) {
  double product = 0, squares[2] = {0};
  for (int y = HEIGHT / 2 + 28; y < HEIGHT - 4; y += 4)
    for (int x = 0; x < WIDTH - 4; x += 4) {
      double a = mean_alpha(first, x, y, 4), b = mean_alpha(second, x, y, 4);
      product += a * b, squares[0] += a * a, squares[1] += b * b;
    }
  return product / sqrt(squares[0] * squares[1]);
}

static double alpha_above_the_bar(const ld_pixel *pixels) {
  double sum = 0;
  for (int i = 0; i < PIXELS; i++) sum += is_above_the_bar(i) * pixels[i].a;
  return sum;
}

/* Smoke that keeps its colour flies as sheets would, but is all grains. */
TEST(sheets_lie_where_grains_do_however_the_logo_is_turned) {
  for (int variant = 0; variant < 3; variant++) {
    ld_parameters p = {.smoke = 0.5f,
                       .sheets = 1,
                       .lift = 0.6f,
                       .turn = variant == 1 ? 50 : 0,
                       .progress = variant == 2 ? 0.6f : 0,
                       .map = LD_MAP_RIGHT};
    const ld_pose pose = {5, {0.5f, 0, variant == 1 ? -0.6f : 0}, variant < 2};
    draw(p, false, pose, picture);
    p.ember_color = LD_EMBER_COLOR_SOURCE;
    draw(p, false, pose, other);
    CHECK(correlation(picture, other) > 0.85);
    CHECK(alpha_above_the_bar(picture) > 0.3 * alpha_above_the_bar(other));
  }
}

TEST(on_a_dark_page_a_flame_shows_over_a_white_logo) {
  /* A square, with the pointer at its foot, so that the flame crosses it. */
  ld_stage *stage =
      slab_with((ld_parameters){.preset = LD_PRESET_FIRE, .given.scorch = true}, false, 240);
  ld_stage_pose(stage, &(ld_pose){5, {0, -0.7f, 0}, true});
  look(stage, picture);
  ld_stage_destroy(stage);
  int orange = 0;
  for (int i = HEIGHT / 2 * WIDTH; i < (HEIGHT / 2 + 30) * WIDTH; i++)
    orange += abs(i % WIDTH - WIDTH / 2) < 30 && picture[i].r > 200 && picture[i].b < 120;
  CHECK(orange > 50);
}

TEST(eddies_carry_little_smoke_against_the_wind) {
  int above = 0, below = 0;
  for (int moment = 0; moment < 4; moment++) {
    draw((ld_parameters){.smoke = 0.5f,
                         .swirl = 2,
                         .lift = 0.45f,
                         .given.wind = true,
                         .given.offset_distance = true},
         false, (ld_pose){3.0 * moment, {0, 0, 0}, true}, picture);
    for (int i = 0; i < PIXELS; i++) {
      above += picture[i].a > 20 && is_above_the_bar(i);
      below += picture[i].a > 20 && is_above_the_bar(PIXELS - 1 - i);
    }
  }
  CHECK(above > 1000 && below < above / 5);
}

TEST(a_pose_cuts_through_a_solid_as_a_pointer_that_stays_does) {
  ld_parameters p = {
      .trail = 1, .cut = LD_CUT_RAGGED, .radius = 0.2f, .given.offset_distance = true};
  /* The ball alone is well short of the bar. */
  draw(p, false, (ld_pose){0, {0, 0, 2}, true}, picture);
  CHECK(at(picture, 0.5f, 0.5f).a == 0 && at(picture, 0.2f, 0.5f).a == 255);
}

TEST(all_that_a_trail_cuts_of_a_solid_smokes) {
  ld_parameters p = {.trail = 1, .cut = LD_CUT_RAGGED, .radius = 0.3f, .smoke = 1, .lift = 1};
  int smoke[2] = {0};
  for (int far = 0; far < 2; far++) {
    ld_stage *stage = stage_with(finish_logo(make_box(ld_vec3(2, 0.3f, 0.5f)), true), p);
    ld_stage_pose(stage, &(ld_pose){1, {0, 0, far ? 2.5f : 0.5f}, true});
    look(stage, picture);
    for (int i = 0; i < PIXELS; i++) smoke[far] += i / WIDTH > HEIGHT / 2 + 45 ? picture[i].a : 0;
    ld_stage_destroy(stage);
  }
  CHECK(smoke[0] > 5000 && smoke[1] > 0.9 * smoke[0]);
}

TEST(smoke_takes_some_of_the_speed_of_the_pointer) {
  double middles[2];
  for (int way = 0; way < 2; way++) {
    ld_stage *stage = bar_with(
        (ld_parameters){
            .smoke = 1, .lift = 1, .given.wind = true, .given.swirl = true, .trail = 0.1f},
        false);
    for (int frame = 0; frame <= 18; frame++) {
      ld_stage_point(stage, LD_POINTER_MOVE, 0.5f + (way ? 0.02f : -0.02f) * (float)(frame - 9),
                     0.5f);
      ld_stage_advance(stage, 1 / 60.0f);
    }
    ld_stage_point(stage, LD_POINTER_LEAVE, 0, 0);
    wait_for(stage, 0.7f);
    look(stage, picture);
    double sum = 0, weight = 0;
    for (int i = 0; i < PIXELS; i++)
      if (is_above_the_bar(i)) sum += picture[i].a * (i % WIDTH), weight += picture[i].a;
    middles[way] = sum / weight;
  }
  CHECK(middles[1] > middles[0] + 20);
}

TEST(a_quick_stroke_cuts_a_line_without_gaps_which_stays_and_then_heals) {
  /* The finer brush is narrower than the logo's triangles. */
  for (int variant = 0; variant < 4; variant++) {
    ld_stage *stage = bar_with((ld_parameters){.trail = 3,
                                               .cut = (ld_cut)(variant % 2),
                                               .brush = variant / 2 ? 9 : 20,
                                               .radius = 0.3f},
                               false);
    for (int step = 0; step < 3; step++) {
      ld_stage_point(stage, LD_POINTER_MOVE, 0.1f + 0.4f * (float)step, step == 1 ? 0.55f : 0.45f);
      if (variant) ld_stage_advance(stage, 1 / 60.0f);
    }
    ld_stage_point(stage, LD_POINTER_LEAVE, 0, 0);
    wait_for(stage, 2.8f);
    look(stage, picture);
    for (int step = 0; step <= 200; step++) {
      float way = (float)step / 200;
      CHECK(at(picture, 0.1f + 0.8f * way, 0.55f - 0.2f * fabsf(way - 0.5f)).a == 0);
    }
    CHECK(at(picture, 0.5f, 0.41f).a == 255);
    wait_for(stage, 1.2f);
    look(stage, picture);
    CHECK(!ld_stage_is_moving(stage) && at(picture, 0.5f, 0.55f).a == 255);
  }
}

TEST(a_click_bursts_from_its_point_and_the_logo_forms_again) {
  for (int side = 0; side < 2; side++) {
    float x = side ? 0.8f : 0.2f;
    ld_stage *stage = bar_with((ld_parameters){.trigger = LD_TRIGGER_CLICK}, false);
    ld_stage_point(stage, LD_POINTER_CLICK, x, 0.5f);
    wait_for(stage, 0.25f);
    look(stage, picture);
    CHECK(at(picture, x, 0.5f).a == 0 && at(picture, 1 - x, 0.5f).a == 255);
    wait_for(stage, 2.5f);
    look(stage, picture);
    CHECK(!ld_stage_is_moving(stage) && at(picture, x, 0.5f).a == 255);
  }
}

TEST(each_material_looks_like_its_name) {
  for (ld_material material = LD_MATERIAL_CHROME; material <= LD_MATERIAL_SILVER; material++) {
    draw((ld_parameters){.material = material, .bevel = 0.04f}, false, (ld_pose){0}, picture);
    int count = 0, grey = 0, golden = 0, clear = 0, green = 0, purple = 0, darkest = 255,
        lightest = 0;
    for (int i = 0; i < PIXELS; i++) {
      ld_pixel p = picture[i];
      if (abs(i / WIDTH - HEIGHT / 2) > 17 || abs(i % WIDTH - WIDTH / 2) > 130) continue;
      count++;
      grey += abs(p.r - p.b) < 25 && p.a == 255;
      golden += p.r > p.g && p.g > p.b + 20;
      clear += p.a < 160;
      green += p.g > p.r + 20;
      purple += p.r > p.g + 20 && p.b > p.g + 20;
      darkest = ld_min(darkest, p.g), lightest = ld_max(lightest, p.g);
    }
    CHECK(lightest > darkest + (material == LD_MATERIAL_GLASS ? 40 : 120));
    CHECK((grey > 0.9 * count) ==
          (material == LD_MATERIAL_CHROME || material == LD_MATERIAL_SILVER));
    CHECK((golden > 0.9 * count) == (material == LD_MATERIAL_GOLD));
    CHECK((clear > 0.9 * count) == (material == LD_MATERIAL_GLASS));
    CHECK((green > count / 10 && purple > count / 10) == (material == LD_MATERIAL_IRIDESCENT));
  }
}

TEST(chrome_has_the_colours_of_the_logo_and_silver_has_none) {
  draw((ld_parameters){.material = LD_MATERIAL_CHROME}, true, (ld_pose){0}, picture);
  draw((ld_parameters){.material = LD_MATERIAL_SILVER}, true, (ld_pose){0}, other);
  ld_pixel chrome = at(picture, 0.3f, 0.42f), silver = at(other, 0.3f, 0.42f);
  CHECK(chrome.r > chrome.b + 100 && silver.a == 255 && abs(silver.r - silver.b) < 25);
}

TEST(gloss_adds_reflections_to_a_lit_logo_and_leaves_a_flat_one_alone) {
  for (int lit = 0; lit < 2; lit++) {
    ld_parameters p = {.bevel = lit ? 0.04f : 0};
    draw(p, true, (ld_pose){0}, other);
    p.gloss = 1;
    draw(p, true, (ld_pose){0}, picture);
    int lighter = 0;
    for (int i = 0; i < PIXELS; i++) {
      lighter += picture[i].r > other[i].r + 20;
      CHECK(picture[i].r >= other[i].r && picture[i].a == other[i].a);
    }
    CHECK(lit ? lighter > 1000 : memcmp(picture, other, sizeof other) == 0);
  }
}

/* A flash is a rise and a fall of a tenth in the luminance of a block. The hand is at its worst. */
TEST(nothing_flashes_more_than_three_times_a_second) {
  enum { FRAMES = 30, COLUMNS = 8, BLOCKS = COLUMNS * 5 };
  for (int variant = 0; variant < 2; variant++) {
    ld_stage *stage = bar_with((ld_parameters){.preset = variant ? LD_PRESET_NEON : LD_PRESET_FIRE,
                                               .trigger = variant ? LD_TRIGGER_CLICK : 0},
                               false);
    float turned_at[BLOCKS] = {0};
    int turns[BLOCKS] = {0};
    ld_stage_point(stage, LD_POINTER_MOVE, 0.5f, 0.5f);
    wait_for(stage, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
      ld_stage_point(stage, LD_POINTER_CLICK, (float)(frame % 5) / 5, 0.5f);
      wait_for(stage, 0.051f);
      look(stage, picture);
      float light[BLOCKS] = {0};
      for (int i = 0; i < PIXELS; i++)
        light[i / WIDTH / 40 * COLUMNS + i % WIDTH / 40] +=
            ld_srgb_to_linear((float)(picture[i].r + 2 * picture[i].g) / 765) / 1600;
      for (int i = 0; i < BLOCKS; i++) {
        float back = (turns[i] % 2 ? 1.0f : -1.0f) * (turned_at[i] - light[i]);
        turns[i] += back > 0.1f;
        if (back > 0.1f || back < 0) turned_at[i] = light[i];
      }
    }
    int most = 0;
    for (int i = 0; i < BLOCKS; i++) most = ld_max(most, turns[i]);
    CHECK(most >= 1 && most <= 2 * 3 * FRAMES / 20);
  }
}
