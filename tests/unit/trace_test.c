#include "check.h"
#include "geometry/delaunay.h"
#include "geometry/outline.h"
#include "geometry/prepare.h"
#include "geometry/raycast.h"
#include "import/import.h"
#include "meshes.h"

enum { SIDE = 96, SUBSAMPLES = 16 };

typedef bool shape(float x, float y);

static bool ring(float x, float y) { return fabsf(hypotf(x - 48.3f, y - 47.6f) - 30) < 10; }
static bool hairline(float x, float y) {
  return fabsf(y - x / 3 - 20) < 0.3f && fabsf(x - 48) < 40;
}
static bool diamond(float x, float y) { return fabsf(x - 48.3f) / 40 + fabsf(y - 47.6f) / 30 < 1; }

/* Red, on nothing or on white. The faint pixels of the first are blue, like a badly matted PNG's.
 */
static ld_image rasterise(shape *contains, bool on_white) {
  ld_image image = {LD_NEW(ld_pixel, (size_t)SIDE * SIDE), SIDE, SIDE};
  for (int i = 0; i < SIDE * SIDE; i++) {
    int inside = 0;
    for (int k = 0; k < SUBSAMPLES * SUBSAMPLES; k++) {
      int x = i % SIDE * SUBSAMPLES + k % SUBSAMPLES, y = i / SIDE * SUBSAMPLES + k / SUBSAMPLES;
      inside += contains(((float)x + 0.5f) / SUBSAMPLES, ((float)y + 0.5f) / SUBSAMPLES);
    }
    uint8_t alpha = (uint8_t)ld_min(inside, 255), rest = (uint8_t)(255 - alpha);
    image.pixels[i] = on_white ? (ld_pixel){255, rest, rest, 255}
                               : (ld_pixel){255, 0, alpha < 60 ? 255 : 0, alpha};
  }
  return image;
}

/* Also checks that the paint is pure red everywhere. */
static ld_outline trace(shape *contains, bool on_white) {
  ld_image image = rasterise(contains, on_white);
  ld_matte matte = ld_matte_make(image, ld_find_backdrop(image, &(ld_picture_options){0}));
  for (int i = 0; i < SIDE * SIDE; i++) CHECK(image.pixels[i].b < 8 && image.pixels[i].a > 60);
  ld_outline outline;
  CHECK(ld_outline_make(&matte, 9999, &outline));
  free(matte.coverage);
  free(image.pixels);
  return outline;
}

TEST(a_ring_is_traced_to_a_tenth_of_a_pixel_with_no_fringe) {
  for (int on_white = 0; on_white < 2; on_white++) {
    ld_outline outline = trace(ring, on_white);
    CHECK(outline.loop_ends.count == 2);
    for (uint32_t i = 0; i < outline.points.count; i++) {
      float radius = glms_vec2_distance(outline.points.items[i], (vec2s){{48.3f, 47.6f}});
      CHECK_NEAR(radius, i < outline.loop_ends.items[0] ? 40 : 20, 0.1);
    }
    ld_outline_destroy(&outline);
  }
}

TEST(corners_stay_sharp) {
  const vec2s corners[] = {{{8.3f, 47.6f}}, {{88.3f, 47.6f}}, {{48.3f, 17.6f}}, {{48.3f, 77.6f}}};
  ld_outline outline = trace(diamond, false);
  for (size_t k = 0; k < LD_COUNT_OF(corners); k++) {
    float nearest = FLT_MAX;
    for (uint32_t i = 0; i < outline.points.count; i++)
      nearest = glm_min(nearest, glms_vec2_distance(outline.points.items[i], corners[k]));
    CHECK_NEAR(nearest, 0, 0.2);
  }
  ld_outline_destroy(&outline);
}

TEST(a_stroke_thinner_than_a_pixel_stays_in_one_piece) {
  ld_outline outline = trace(hairline, false);
  CHECK(outline.loop_ends.count == 1);
  ld_outline_destroy(&outline);
}

TEST(a_traced_ring_is_a_closed_solid_of_the_right_volume) {
  ld_image image = rasterise(ring, false);
  ld_logo *logo;
  CHECK(ld_import_picture(image, &(ld_picture_options){.depth = 0.5f}, &logo, &(ld_error){0}) ==
        LD_OK);
  CHECK(logo && is_closed(logo));
  vec3s size = ld_box_size(logo->bounds);
  CHECK_NEAR(size.z, 0.5, 1e-6);
  CHECK_NEAR(volume_of(logo) / (GLM_PI / 4 * size.x * size.y * 0.75 * 0.5), 1, 0.025);
  free(logo);
  free(image.pixels);
}

TEST(crossing_loops_leave_a_valid_triangulation_with_closed_rims) {
  for (int round = 0; round < 100; round++) {
    enum { COUNT = 30 };
    ld_delaunay mesh = ld_delaunay_make(100);
    uint32_t points[COUNT];
    /* A small grid makes many points coincide or line up. */
    for (int i = 0; i < COUNT; i++)
      points[i] =
          ld_delaunay_add_point(&mesh, (ld_grid_point){(int)random_below(9), (int)random_below(9)});
    for (int i = 0; i < COUNT; i++) ld_delaunay_add_rim(&mesh, points[i], points[(i + 1) % COUNT]);
    bool *inside = ld_delaunay_find_inside(&mesh);
    const ld_half_edge *edges = mesh.edges.items;
    for (uint32_t i = 0; i < mesh.edges.count; i++) {
      ld_grid_point a = mesh.points.items[edges[i].origin],
                    b = mesh.points.items[edges[ld_next_edge(i)].origin];
      ld_grid_point c = mesh.points.items[edges[ld_next_edge(ld_next_edge(i))].origin];
      CHECK((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 0);
      CHECK(edges[i].rim ==
            (inside[i / 3] != (edges[i].twin != LD_NO_EDGE && inside[edges[i].twin / 3])));
    }
    free(inside);
    ld_delaunay_destroy(&mesh);
  }
}

TEST(the_content_of_a_picture_is_what_lies_on_its_backdrop) {
  for (int variant = 0; variant < 3; variant++) {
    ld_image image = rasterise(ring, variant > 0);
    ld_rect content = ld_picture_content(
        image, &(ld_picture_options){.backdrop = variant == 2 ? LD_BACKDROP_KEEP : 0});
    ld_rect expected = variant == 2 ? (ld_rect){0, 0, SIDE, SIDE} : (ld_rect){8, 7, 89, 88};
    CHECK(content.x0 == expected.x0 && content.y0 == expected.y0 && content.x1 == expected.x1 &&
          content.y1 == expected.y1);
    free(image.pixels);
  }
}

static bool frame_and_stroke(float x, float y) {
  float edge = glm_max(fabsf(x - 48), fabsf(y - 48));
  return (edge < 40 && edge > 22) || (edge < 23 && fabsf(y - 48) < 1);
}

static ld_logo *solid_of(shape *contains, float bevel) {
  ld_image image = rasterise(contains, false);
  ld_logo *logo;
  ld_error error;
  CHECK(ld_import_picture(image, &(ld_picture_options){.depth = 0.6f, .bevel = bevel}, &logo,
                          &error) == LD_OK);
  free(image.pixels);
  return logo;
}

/* How far towards the viewer a solid reaches, in the line of sight through a place on its face. */
static float height_at(const ld_logo *logo, vec2s place) {
  vec3s eye = ld_vec3(0, 0, LD_EYE_DISTANCE),
        way = glms_vec3_sub(ld_vec3(place.x, place.y, 0.3f), eye);
  return eye.z + way.z * ld_raycast(logo, (ld_ray){eye, way});
}

TEST(a_bevel_rounds_the_rim_and_keeps_strokes_corners_and_holes) {
  shape *const shapes[] = {ring, diamond, hairline, frame_and_stroke};
  for (size_t i = 0; i < LD_COUNT_OF(shapes); i++) {
    ld_logo *plain = solid_of(shapes[i], 0), *bevelled = solid_of(shapes[i], 0.1f);
    CHECK(is_closed(bevelled));
    int inside = 0, differing = 0;
    for (int k = 0; k < 40000; k++) {
      vec2s place = glms_vec2(random_point(1.8f));
      bool hits = height_at(plain, place) > 0.29f;
      inside += hits;
      differing += hits != (height_at(bevelled, place) > 0.19f);
    }
    CHECK(inside > 50 && differing <= inside / 500 + 1);
    if (shapes[i] == frame_and_stroke) {
      /* A quarter circle along a side, and the same height where two sides meet in a corner. */
      float side = plain->bounds.max.x / (1 + 0.1f / 6.7f);
      for (int step = 1; step < 8; step++) {
        float inset = 0.02f * (float)step, rest = glm_max(0.1f - inset, 0);
        float height = 0.2f + sqrtf(0.01f - rest * rest);
        CHECK_NEAR(height_at(bevelled, (vec2s){{side - inset, 0.5f}}), height, 0.006);
        CHECK_NEAR(height_at(bevelled, (vec2s){{side - inset, side - inset}}), height, 0.012);
      }
    }
    free(plain);
    free(bevelled);
  }
}
