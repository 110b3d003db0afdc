#include "../unit/meshes.h"
#include "effects/effect.h"
#include "pictures.h"
#include "render/renderer.h"
#include "scene/compose.h"
#include "stage/stage.h"

#include <string.h>

static bool one_in(uint32_t count) { return random_below(count) == 0; }

static ld_logo *random_logo(uint32_t round) {
  ld_parameters how = {.fit = one_in(3) ? LD_FIT_NONE : LD_FIT_CONTAIN,
                       .depth = random_between(0.01f, 1)};
  if (round % 8 == 0) return load("assets/logo.glb", how);
  if (round % 8 == 1) return load("assets/marks/orrery.svg", how);
  ld_logo *logo = finish_logo(round % 8 == 2 ? make_box(glms_vec3_abs(random_point(1.5f)))
                              : round % 2    ? make_soup(300, 0.3f)
                                             : make_soup(10, 1.5f),
                              round % 8 < 4);
  if (how.fit == LD_FIT_NONE) logo->flags = 0;
  return logo;
}

static ld_parameters random_parameters(void) {
  ld_parameters p = {
      .preset = (ld_preset)random_below(one_in(4) ? LD_PRESET_NEON + 1 : LD_PRESET_STARDUST + 1),
      .given.embers = !one_in(5),
      .given.smoke = !one_in(8),
      .given.bloom = !one_in(4)};
  p.mode = one_in(3) ? LD_MODE_REVEAL : LD_MODE_DISSOLVE;
  p.view = one_in(6) ? (ld_view)random_below(LD_VIEW_CUTOUT + 1) : LD_VIEW_FINAL;
  p.radius = random_between(0, p.mode == LD_MODE_REVEAL ? 1.5f : 0.4f);
  p.transition_size = random_between(0.01f, 0.7f);
  p.offset_distance = random_between(0, one_in(4) ? 1 : 0.3f);
  p.progress = one_in(4) ? random_between(0, 0.6f) : 0;
  p.zoom = random_between(0.4f, 1.6f);
  p.turn = one_in(2) ? random_between(-180, 180) : 0;
  p.tilt = one_in(2) ? random_between(-90, 90) : 0;
  p.float_ = one_in(8);
  p.brush = one_in(4) ? random_between(10, 90) : 0;
  p.grid = one_in(16);
  if (one_in(8)) p.preset = LD_PRESET_MOLTEN;
  if (one_in(4)) p.preset = (ld_preset)(LD_PRESET_PIXEL + random_below(6));
  return p;
}

/* Every triangle, with the whole shader, on every pixel. */
static void draw_plainly(ld_stage *stage, ld_renderer *renderer) {
  const ld_rect all = {0, 0, WIDTH, HEIGHT};
  ld_layout layout = ld_layout_of(&stage->scene, 0);
  layout.tier = !stage->posed && stage->scene.placement.handheld;
  ld_frame frame =
      ld_compose(&stage->scene, stage->posed ? &stage->pose : NULL, &layout, WIDTH, HEIGHT);
  static ld_passes passes;
  ld_effects_draw(&frame, &(ld_plan){all, all, all, all}, &passes);
  for (int i = 0; i < passes.count; i++)
    if (!ld_rect_is_empty(passes.items[i].area)) passes.items[i].area = all;
  CHECK(ld_renderer_draw(renderer, &frame, &passes, &stage->assets, &stage->error));
}

/* Poses, and then a live pointer that leaves: its ball grows from nothing and shrinks again. */
static void act(ld_stage *stage, int frame) {
  if (frame == 2 && one_in(2)) {
    ld_parameters other = stage->scene.parameters;
    other.grid = !other.grid;
    ld_stage_configure(stage, one_in(2) ? &other : &(ld_parameters){.preset = other.preset});
  }
  if (frame < 3) {
    vec3s centre = glms_vec3_mul(random_point(1), ld_vec3(1.8f, 0.8f, 0.3f));
    ld_stage_pose(stage,
                  &(ld_pose){random_between(0, 60), {centre.x, centre.y, centre.z}, !one_in(6)});
    return;
  }
  float x = random_between(0.2f, 0.8f);
  ld_stage_point(stage, frame < 5 ? LD_POINTER_MOVE : LD_POINTER_LEAVE, x,
                 random_between(0.3f, 0.7f));
  ld_stage_advance(stage, 0.2f);
  stage->pace = (ld_pace){0};
}

TEST(a_ragged_front_goes_on_flickering_while_the_progress_stands_still) {
  static ld_pixel planned[PIXELS], plain[PIXELS];
  open_window();
  ld_renderer *renderer = ld_renderer_make(), *other = ld_renderer_make();
  ld_stage *stage = stage_with(load("assets/logo.glb", (ld_parameters){0}),
                               (ld_parameters){.preset = LD_PRESET_FIRE, .progress = 0.5f});
  for (int frame = 0; frame < 3; frame++) {
    ld_stage_pose(stage, &(ld_pose){frame});
    ld_stage_draw(stage, renderer);
  }
  read_window(planned);
  draw_plainly(stage, other);
  read_window(plain);
  CHECK(memcmp(planned, plain, sizeof plain) == 0);
  ld_stage_destroy(stage);
}

TEST(the_scissored_path_draws_exactly_what_the_plain_one_does) {
  static ld_pixel planned[PIXELS], plain[PIXELS];
  open_window();
  /* With its own, the planned one keeps its surface from frame to frame. */
  ld_renderer *renderer = ld_renderer_make(), *other = ld_renderer_make();
  int lit = 0, partial = 0;
  for (uint32_t round = 0; round < 64; round++) {
    ld_logo *logo = random_logo(round);
    ld_stage *stage = stage_with(logo, random_parameters());
    stage->scene.placement.handheld = round % 5 == 4;
    for (int frame = 0; frame < 7; frame++) {
      act(stage, frame);
      ld_rect changed = ld_stage_draw(stage, renderer);
      read_window(planned);
      draw_plainly(stage, round % 4 == 3 ? renderer : other);
      read_window(plain);
      CHECK(memcmp(planned, plain, sizeof plain) == 0);
      for (int i = 0; i < PIXELS; i++) lit += plain[i].a > 0;
      partial += ld_rect_area(changed) < PIXELS / 2;
    }
    ld_stage_destroy(stage);
  }
  CHECK(lit > 1000000 && partial > 64);
}
