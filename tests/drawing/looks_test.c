/* Each post effect is what its name says. */
#include "bar.h"
#include "shapes.h"

/* A white slab, with the same amount all over it. */
static void draw_evenly(ld_parameters parameters, float gone, double time, ld_pixel *pixels) {
  ld_image grey = {LD_NEW(ld_pixel, 1), 1, 1};
  grey.pixels[0] = (ld_pixel){0, 0, 0, 255};
  parameters.map = LD_MAP_IMAGE;
  parameters.edge_width = 1;
  parameters.given.roughness = true;
  parameters.zoom = 0.6f;
  ld_stage *stage = slab_with(parameters, false, 120);
  ld_stage_set_image(stage, LD_SLOT_MAP, grey);
  ld_stage_pose(stage, &(ld_pose){time, .progress = gone / 2, .has_progress = true});
  look(stage, pixels);
  ld_stage_destroy(stage);
}

TEST(pixel_makes_squares_of_one_size_on_one_grid) {
  draw_evenly((ld_parameters){.preset = LD_PRESET_PIXEL, .noise_size = 0.05f}, 0.8f, 1, picture);
  int count = find_shapes(picture, 64), side = width_of(shapes[0]), pitch = side + 1;
  CHECK(count > 20 && side > 8);
  for (int i = 0; i < count; i++) {
    CHECK(width_of(shapes[i]) == side && height_of(shapes[i]) == side &&
          shapes[i].area == side * side);
    CHECK((shapes[i].box.x0 - shapes[0].box.x0) % pitch == 0 &&
          (shapes[i].box.y0 - shapes[0].box.y0) % pitch == 0);
  }
}

static vec2s centre_of(shape of) {
  vec2s sum = glms_vec2_zero();
  for (int i = 0; i < of.area; i++) sum = glms_vec2_add(sum, member_of(of, i));
  return glms_vec2_divs(sum, (float)of.area);
}

TEST(halftone_makes_round_dots_on_a_regular_screen_at_45_degrees) {
  draw_evenly((ld_parameters){.preset = LD_PRESET_HALFTONE, .noise_size = 0.16f}, 0.6f, 1, picture);
  int count = find_shapes(picture, 128), checked = 0;
  float pitch = 0;
  for (int i = 0; i < count; i++) {
    vec2s own = centre_of(shapes[i]), nearest = glms_vec2_fill(1e3f);
    if (fabsf(own.x - WIDTH / 2.0f) > 55 || fabsf(own.y - HEIGHT / 2.0f) > 22) continue;
    for (int k = 0; k < count; k++) {
      vec2s way = glms_vec2_sub(centre_of(shapes[k]), own);
      if (k != i && glms_vec2_norm(way) < glms_vec2_norm(nearest)) nearest = way;
    }
    if (!checked++) pitch = glms_vec2_norm(nearest);
    CHECK(fabsf(glms_vec2_norm(nearest) - pitch) < 0.6f &&
          fabsf(fabsf(nearest.x) - fabsf(nearest.y)) < 0.8f);
    float filled = (float)shapes[i].area / (float)ld_rect_area(shapes[i].box);
    CHECK(abs(width_of(shapes[i]) - height_of(shapes[i])) <= 1 && filled > 0.65f && filled < 0.95f);
  }
  CHECK(checked > 20);
}

/* Its longest chord, and the share of it that the largest triangle on that covers. */
static vec2s as_triangle(shape of) {
  vec2s from = member_of(of, 0), to = from;
  for (int i = 0; i < of.area; i++)
    for (int k = 0; k < i; k++)
      if (glms_vec2_distance(member_of(of, i), member_of(of, k)) > glms_vec2_distance(from, to))
        from = member_of(of, i), to = member_of(of, k);
  float length = glms_vec2_distance(from, to), height = 0;
  for (int i = 0; i < of.area; i++)
    height = glm_max(height, fabsf(glms_vec2_cross(glms_vec2_sub(to, from),
                                                   glms_vec2_sub(member_of(of, i), from))) /
                                 length);
  return (vec2s){{length, (length + 2) * (height + 1) / 2 / (float)of.area}};
}

TEST(shatter_makes_rigid_triangles_that_turn_and_never_stretch) {
  /* A cell has about 24 pixels, and its corners stray by a third of that. */
  const float LONGEST = 24 * GLM_SQRT2f * 1.68f;
  int alone = 0, triangles = 0;
  for (int moment = 0; moment < 4; moment++) {
    draw_evenly(
        (ld_parameters){.preset = LD_PRESET_SHATTER, .noise_size = 0.32f, .offset_distance = 0.4f},
        0.75f, moment, picture);
    for (int i = 0, count = find_shapes(picture, 128); i < count; i++) {
      if (shapes[i].area < 40 || shapes[i].area > 260) continue;
      vec2s fit = as_triangle(shapes[i]);
      alone++;
      triangles += fit.y > 0.85f && fit.y < 1.2f && fit.x < LONGEST;
    }
  }
  /* The rest overlap, or have a part of the slab's outline. */
  CHECK(alone > 30 && triangles > alone / 2);
}

/* How much neighbouring pixels differ, against how much there is. */
static float roughness_of(const ld_pixel *pixels) {
  int differences = 0, sum = 0;
  for (int i = 1; i < PIXELS; i++)
    differences += abs(pixels[i].a - pixels[i - 1].a), sum += pixels[i].a;
  return (float)differences / (float)sum;
}

TEST(ink_is_one_smooth_and_translucent_cloud) {
  draw_evenly((ld_parameters){.preset = LD_PRESET_INK}, 0.7f, 1, picture);
  int count = find_shapes(picture, 16), largest = 0, all = 0, translucent = 0;
  for (int i = 0; i < count; i++) largest = ld_max(largest, shapes[i].area), all += shapes[i].area;
  for (int i = 0; i < PIXELS; i++) translucent += picture[i].a >= 16 && picture[i].a < 230;
  CHECK(all > 8000 && largest > all * 9 / 10 && translucent > all * 3 / 4 &&
        roughness_of(picture) < 0.15f);
}

TEST(snap_makes_single_grains_that_the_wind_takes) {
  draw_evenly((ld_parameters){.preset = LD_PRESET_SNAP}, 0.85f, 1, picture);
  int count = find_shapes(picture, 32), single = 0;
  vec2s middle = glms_vec2_zero();
  for (int i = 0; i < count; i++) {
    single += shapes[i].area <= 2;
    middle = glms_vec2_muladds(centre_of(shapes[i]), 1 / (float)count, middle);
  }
  CHECK(count > 1000 && single > count / 2);
  CHECK(middle.x > WIDTH / 2.0f + 8 && middle.y > HEIGHT / 2.0f + 8);
}

TEST(threads_are_long_thin_lines_that_bridge_a_gap) {
  ld_image image = {LD_NEW(ld_pixel, (size_t)240 * 60), 240, 60};
  for (int i = 0; i < 240 * 60; i++)
    image.pixels[i] = (ld_pixel){255, 255, 255, abs(i % 240 - 120) < 4 ? 0 : 255};
  ld_stage *stage = stage_with(traced(image, 0, false), (ld_parameters){.preset = LD_PRESET_THREADS,
                                                                        .noise_size = 0.07f,
                                                                        .swirl = 0.2f,
                                                                        .transition_size = 1.6f});
  look(stage, other);
  ld_stage_pose(stage, &(ld_pose){1, {0.6f}, true});
  look(stage, picture);
  int lines = 0, lit = 0;
  for (int i = WIDTH + WIDTH / 2; i < PIXELS; i += WIDTH) {
    CHECK(other[i].a == 0);
    lit += picture[i].a > 64;
    lines += picture[i].a > 64 && picture[i - WIDTH].a <= 64;
  }
  CHECK(lines >= 8 && lit <= 3 * lines);
  for (int i = 0, count = find_shapes(picture, 64); i < count; i++)
    CHECK(shapes[i].area < 12 || width_of(shapes[i]) > height_of(shapes[i]));
  ld_stage_destroy(stage);
}
