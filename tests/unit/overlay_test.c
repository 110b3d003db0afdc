#include "base/memory.h"
#include "check.h"
#include "geometry/overlay.h"
#include "geometry/prepare.h"
#include "geometry/sample.h"
#include "scene/lines.h"

enum { WIDTH = 400, HEIGHT = 300 };
static const float PIXEL = LD_LOGO_DIAGONAL / 500;

/* Two lines of thin red strokes, with wide margins. */
static bool is_stroke(int x, int y) {
  return x >= 100 && x < 300 && x % 10 < 3 && ((y >= 40 && y < 100) || (y >= 120 && y < 180));
}

static ld_logo *strokes(void) {
  ld_image picture = {LD_NEW(ld_pixel, (size_t)WIDTH * HEIGHT), WIDTH, HEIGHT};
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    if (is_stroke(i % WIDTH, i / WIDTH)) picture.pixels[i] = (ld_pixel){200, 0, 0, 255};
  ld_logo *logo;
  ld_error error;
  CHECK(ld_import_overlay(picture, &logo, &error) == LD_OK);
  return logo;
}

TEST(an_overlay_keeps_its_pixels_and_its_grid_covers_only_the_paint) {
  ld_logo *logo = strokes();
  ld_image kept = ld_logo_image(logo, 1);
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    int x = i % WIDTH, y = i / WIDTH;
    CHECK(kept.pixels[i].a == (is_stroke(x, y) ? 255 : 0));
    if (is_stroke(x - 1, y) || is_stroke(x + 1, y) || is_stroke(x, y - 1) || is_stroke(x, y + 1))
      CHECK(kept.pixels[i].r == 200);
  }
  CHECK_NEAR(logo->bounds.min.x, -100 * PIXEL, 3 * PIXEL);
  CHECK_NEAR(logo->bounds.max.y, 110 * PIXEL, 3 * PIXEL);
  CHECK_NEAR(logo->area, 60 * 120 * PIXEL * PIXEL, 1e-4);
  CHECK_NEAR(ld_gaps_between_lines(logo).x, 40 * PIXEL, 10 * PIXEL);
  ld_logo_destroy(logo);
}

TEST(the_dust_of_an_overlay_leaves_only_its_paint_and_all_of_it_evenly) {
  enum { COUNT = 4000 };
  ld_logo *logo = strokes();
  ld_vertex *points = ld_sample_surface(logo, COUNT, LD_SAMPLING_EMBERS);
  int quarters[4] = {0};
  for (int i = 0; i < COUNT; i++) {
    int x = (int)(points[i].uv.x * WIDTH), y = (int)(points[i].uv.y * HEIGHT);
    CHECK(is_stroke(x, y) || is_stroke(x - 1, y));
    quarters[(x < 200) + 2 * (y < 110)]++;
  }
  for (int i = 0; i < 4; i++) CHECK_NEAR(quarters[i], COUNT / 4.0, COUNT / 40.0);
  free(points);
  ld_logo_destroy(logo);
}

TEST(an_overlay_with_no_paint_is_empty) {
  ld_logo *logo;
  ld_error error;
  CHECK(ld_import_overlay((ld_image){LD_NEW(ld_pixel, 12), 4, 3}, &logo, &error) == LD_ERROR_EMPTY);
  CHECK(!logo);
}
