/* What `drips` does: the slump, the lip and the drops. */
#include "../unit/meshes.h"
#include "bar.h"

#include <string.h>

/* It neither slumps nor glows, so that all that is not the logo is liquid. */
static const ld_parameters COLD = {.drips = 0.5f,
                                   .cut = LD_CUT_RAGGED,
                                   .radius = 0.1f,
                                   .transition_size = 0.9f,
                                   .border_size = 0.36f,
                                   .edge_width = 0.1f,
                                   .map = LD_MAP_RIGHT,
                                   .given.offset_distance = true};

/* Marks the solid pixels that join this one, and gives the lowest row of them. */
static int lowest_joined_to(int start) {
  static bool seen[PIXELS];
  static int pending[PIXELS];
  memset(seen, 0, sizeof seen);
  int count = 0, lowest = HEIGHT;
  for (pending[count++] = start; count;) {
    int i = pending[--count], beside[] = {i - 1, i + 1, i - WIDTH, i + WIDTH};
    lowest = ld_min(lowest, i / WIDTH);
    for (int k = 0; k < 4; k++) {
      int next = beside[k];
      if (next < 0 || next >= PIXELS || seen[next] || picture[next].a < 128) continue;
      seen[next] = true;
      pending[count++] = next;
    }
  }
  return lowest;
}

/* Of the pixels between two columns, those that are solid in one picture and clear in the other. */
static int added_between(int left, int right) {
  int count = 0;
  for (int i = 0; i < PIXELS; i++)
    count += i % WIDTH >= left && i % WIDTH < right && i / WIDTH > HEIGHT / 2 &&
             picture[i].a > 128 && other[i].a == 0;
  return count;
}

/* The pointer crosses the window at this height in 50 frames, and rests for those that remain. */
static void stroke(ld_stage *stage, float y, int frames) {
  for (int frame = 0; frame < frames; frame++) {
    ld_stage_point(stage, LD_POINTER_MOVE, 0.1f + 0.8f * glm_min((float)frame / 50, 1), y);
    ld_stage_advance(stage, 1 / 60.0f);
  }
}

TEST(drops_fall_from_the_rim_of_a_hole_and_cool_to_plain_metal) {
  int counts[2] = {0}, rows[2] = {0};
  for (int moment = 0; moment < 4; moment++) {
    draw((ld_parameters){.drips = 1,
                         .glow = 1,
                         .cut = LD_CUT_RAGGED,
                         .radius = 0.6f,
                         .given.offset_distance = true},
         false, (ld_pose){0.5 * moment, {0, 0, 0}, true}, picture);
    for (int i = 0; i < PIXELS; i++) {
      ld_pixel p = picture[i];
      int row = i / WIDTH, from_middle = abs(i % WIDTH - WIDTH / 2);
      if (is_above_the_bar(i) && row > HEIGHT / 2 + 36) CHECK(p.a == 0);
      if (row > HEIGHT / 2 - 28 || p.a == 0) continue;
      CHECK(from_middle > 40 && from_middle < 110);
      bool kinds[] = {p.r > 230 && p.b < 150, abs(p.r - p.b) < 10 && p.r < 230};
      for (int k = 0; k < 2 && p.a == 255; k++) rows[k] += kinds[k] * row, counts[k] += kinds[k];
    }
  }
  CHECK(counts[0] > 100 && counts[1] > 100);
  CHECK(rows[1] / counts[1] < rows[0] / counts[0] - 10);
}

TEST(what_drips_slumps_where_it_would_have_swollen) {
  int tops[2], bottoms[2];
  for (int melts = 0; melts < 2; melts++) {
    /* Beside the bar, so that it is bent but not cut, and sheds nothing. */
    draw((ld_parameters){.drips = (float)melts,
                         .cut = LD_CUT_RAGGED,
                         .radius = 0.01f,
                         .transition_size = 6,
                         .offset_distance = 1},
         false, (ld_pose){0, {0, 0, 3.9f}, true}, picture);
    tops[melts] = 0, bottoms[melts] = HEIGHT;
    for (int row = 0; row < HEIGHT; row++)
      if (picture[row * WIDTH + WIDTH / 2].a == 255)
        tops[melts] = row, bottoms[melts] = ld_min(bottoms[melts], row);
  }
  CHECK(abs(tops[0] + bottoms[0] - HEIGHT) <= 2);
  CHECK(tops[1] + bottoms[1] < HEIGHT - 10 && tops[1] - bottoms[1] < tops[0] - bottoms[0]);
}

TEST(a_drip_hangs_from_the_logo_in_one_piece) {
  int lowest = HEIGHT;
  for (int moment = 0; moment < 4; moment++) {
    draw(COLD, false, (ld_pose){0.5 * moment, {1, 0, 0}, true}, picture);
    lowest = ld_min(lowest, lowest_joined_to(HEIGHT / 2 * WIDTH + WIDTH / 4));
  }
  CHECK(lowest < HEIGHT / 2 - 50);
}

TEST(no_drip_hangs_from_a_full_stop_that_has_melted_away) {
  ld_image image = {LD_NEW(ld_pixel, (size_t)240 * 60), 240, 60};
  for (int i = 0; i < 240 * 60; i++)
    image.pixels[i].a = i % 240 < 120 || (i % 240 >= 170 && i / 240 >= 44) ? 255 : 0;
  ld_parameters rising = COLD;
  rising.map = LD_MAP_UP, rising.given.map = true;
  rising.mode = LD_MODE_PROGRESS, rising.progress = 0.45f;
  ld_stage *stage = stage_with(traced(image, 0, false), rising);
  int counts[2] = {0};
  for (int moment = 0; moment < 4; moment++) {
    ld_stage_pose(stage, &(ld_pose){.time = 0.5 * moment});
    look(stage, picture);
    for (int i = 0; i < PIXELS; i++)
      if (i % WIDTH > WIDTH * 2 / 3 && picture[i].a > 128)
        /* The top of the full stop was 18 rows below the middle. */
        counts[i / WIDTH > HEIGHT / 2 - 18]++;
  }
  CHECK(counts[0] > 200 && counts[1] < counts[0] / 50);
  ld_stage_destroy(stage);
}

TEST(a_cold_lip_is_a_mirror_in_the_colour_of_the_logo) {
  for (int side = -1; side <= 1; side += 2) {
    draw(COLD, true, (ld_pose){0, {(float)side, 0, 0}, true}, picture);
    int bright = 0, dark = 0;
    /* The upper half of the bar, where the pointer is. */
    for (int i = HEIGHT / 2 * WIDTH; i < PIXELS; i++) {
      ld_pixel p = picture[i];
      if (p.a < 255 || abs(i % WIDTH - WIDTH / 2 - 85 * side) > 30) continue;
      int own = side > 0 ? p.b : p.r, rest = side > 0 ? p.r : p.b;
      CHECK(own >= rest);
      bright += own > 230 && rest < 100, dark += own < 90;
    }
    CHECK(bright > 30 && dark > 30);
  }
}

TEST(the_lip_stays_on_a_melt_that_has_come_to_rest) {
  ld_parameters p = COLD;
  p.mode = LD_MODE_PROGRESS, p.progress = 0.5f;
  draw((ld_parameters){0}, false, (ld_pose){0}, other);
  ld_stage *stage = bar_with(p, false);
  wait_for(stage, 5);
  look(stage, picture);
  /* It bulges over the top of the bar, beside the cut alone. */
  CHECK(added_between(WIDTH / 2 - 30, WIDTH / 2 + 60) > 20 &&
        added_between(WIDTH / 2 + 90, WIDTH) == 0);
  ld_stage_destroy(stage);
}

TEST(a_trail_is_liquid_for_as_long_as_it_lasts) {
  ld_parameters p = COLD;
  p.trail = 8, p.radius = 0.2f;
  draw((ld_parameters){0}, false, (ld_pose){0}, other);
  ld_stage *stage = bar_with(p, false);
  stroke(stage, 0.45f, 240);
  look(stage, picture);
  CHECK(added_between(40, 100) > 30);
  ld_stage_destroy(stage);
}

TEST(a_square_logo_melts_a_hole_that_sags_and_keeps_its_foot) {
  ld_stage *stages[] = {slab_with(COLD, false, 240),
                        stage_with(finish_logo(make_box(ld_vec3(1, 1, 0.05f)), true), COLD)};
  for (int k = 0; k < 2; k++) {
    ld_stage_pose(stages[k], &(ld_pose){0});
    look(stages[k], other);
    ld_stage_pose(stages[k], &(ld_pose){0, {0, 0, 0}, true});
    look(stages[k], picture);
    int foot = HEIGHT, lowest = HEIGHT, highest = 0;
    for (int i = 0; i < PIXELS; i++) {
      if (other[i].a < 255) continue;
      foot = ld_min(foot, i / WIDTH);
      if (picture[i].a == 0) lowest = ld_min(lowest, i / WIDTH), highest = i / WIDTH;
    }
    CHECK(highest > HEIGHT / 2 && 2 * (HEIGHT / 2 - lowest) > 3 * (highest - HEIGHT / 2));
    CHECK(lowest > foot + 10);
    ld_stage_destroy(stages[k]);
  }
}

TEST(liquid_gathers_at_the_foot_of_a_hole_and_none_at_its_top) {
  ld_parameters p = COLD;
  /* With no heat and no char, only the liquid's reflections are grey. */
  p.given.edge_intensity = true;
  ld_stage *stage = slab_with(p, false, 240);
  int liquid[2] = {0};
  for (int moment = 0; moment < 4; moment++) {
    ld_stage_pose(stage, &(ld_pose){0.5 * moment, {0, 0, 0}, true});
    look(stage, picture);
    for (int i = 0; i < PIXELS; i++)
      if (abs(i % WIDTH - WIDTH / 2) < 15)
        liquid[i / WIDTH > HEIGHT / 2] += picture[i].a == 255 && picture[i].g < 200;
  }
  CHECK(liquid[0] > 400 && liquid[1] == 0);
  ld_stage_destroy(stage);
}

TEST(a_trail_high_on_a_square_logo_cuts_it_and_leaves_no_top_in_the_air) {
  ld_parameters p = COLD;
  p.trail = 8;
  ld_stage *stage = slab_with(p, false, 240);
  stroke(stage, 0.33f, 180);
  look(stage, picture);
  int left = 0;
  for (int i = (HEIGHT / 2 + 15) * WIDTH; i < PIXELS; i++) left += picture[i].a > 0;
  CHECK(left == 0 && at(picture, 0.5f, 0.8f).a == 255);
  ld_stage_destroy(stage);
}

TEST(each_line_of_a_headline_melts_from_its_own_foot) {
  ld_parameters p = COLD;
  p.mode = LD_MODE_PROGRESS, p.map = LD_MAP_UP, p.progress = 0.5f;
  ld_stage *stage = two_lines_with(p);
  ld_stage_pose(stage, &(ld_pose){0});
  look(stage, picture);
  /* Near the top of each line, and near the foot of the upper one. */
  int rows[] = {HEIGHT / 2 + 52, HEIGHT / 2 - 12, HEIGHT / 2 + 12}, solid[3] = {0};
  for (int k = 0; k < 3; k++)
    for (int x = 0; x < WIDTH; x++) solid[k] += picture[rows[k] * WIDTH + x].a == 255;
  CHECK(solid[0] > WIDTH / 2 && abs(solid[1] - solid[0]) < 5 && solid[2] < solid[0] / 2);
  ld_stage_destroy(stage);
}

TEST(a_melt_behind_a_solid_does_not_show_through_it) {
  ld_stage *stage = stage_with(finish_logo(make_box(ld_vec3(2, 1, 1)), true), COLD);
  ld_stage_pose(stage, &(ld_pose){0, {0, 9, 0}, true});
  look(stage, other);
  ld_stage_pose(stage, &(ld_pose){0, {0, 0.3f, -1}, true});
  look(stage, picture);
  for (int i = 0; i < PIXELS; i++)
    CHECK(other[i].a < 255 || memcmp(&picture[i], &other[i], sizeof *other) == 0);
  ld_stage_destroy(stage);
}

TEST(drops_whose_roots_are_above_the_frame_take_nothing_from_a_larger_one) {
  ld_stage *stage = slab_with((ld_parameters){.preset = LD_PRESET_MOLTEN, .zoom = 2}, true, 200);
  /* This grows the targets, by whose size filtering rounds. */
  ld_stage_pose(stage, &(ld_pose){3, {0}, true});
  look(stage, picture);
  ld_error error;
  for (int step = 0; step < 6; step++) {
    const ld_pose pose = {3, .progress = 0.4f + 0.1f * (float)step, .has_progress = true};
    for (int k = 0; k < 2; k++) {
      /* The larger frame has a lip near its top, or none. */
      const ld_pose earlier = {3, {0, k ? 0.4f : -9, 0}, true};
      CHECK(ld_stage_draw_pose(stage, renderer, &earlier, WIDTH, HEIGHT, &error) == LD_OK);
      CHECK(ld_stage_draw_pose(stage, renderer, &pose, WIDTH, 130, &error) == LD_OK);
      read_window(k ? picture : other);
    }
    CHECK(memcmp(picture, other, sizeof(ld_pixel[130][WIDTH])) == 0);
  }
  ld_stage_destroy(stage);
}
