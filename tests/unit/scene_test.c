#include "check.h"
#include "effects/effect.h"
#include "meshes.h"
#include "scene/compose.h"
#include "scene/motion.h"
#include "scene/pace.h"
#include "scene/timeline.h"

static const ld_easing GENTLY = {0.3f, 0.1f, 0.6f, 1};

static const ld_parameters DUST = {.preset = LD_PRESET_DUST};
static const vec2s LEFT = {{0.2f, 0.5f}}, RIGHT = {{0.8f, 0.5f}};

static ld_scene scene_with(ld_parameters parameters) {
  static ld_logo *slab;
  if (!slab) slab = finish_logo(make_box(ld_vec3(1.8f, 0.4f, 0.05f)), false);
  ld_scene scene = {0};
  const ld_parameters resolved = ld_parameters_resolve(&parameters);
  ld_scene_configure(&scene, &resolved, ld_effects_extent(&resolved));
  ld_scene_place(&scene, &(ld_placement){.width = 600, .height = 300});
  ld_scene_show(&scene, slab, 0);
  return scene;
}

/* Sixths of a second are whole frames at every rate used here. */
static void run(ld_scene *scene, int sixths, int rate) {
  for (int frame = 0; frame < sixths * rate / 6; frame++)
    ld_scene_advance(scene, 1.0f / (float)rate);
}

static void act(ld_scene *scene, int step) {
  if (step == 1 || step == 11) ld_scene_point(scene, LD_POINTER_MOVE, LEFT);
  if (step == 4) ld_scene_point(scene, LD_POINTER_MOVE, RIGHT);
  if (step == 9 || step == 15) ld_scene_point(scene, LD_POINTER_LEAVE, RIGHT);
  if (step == 2 || step == 6) ld_scene_play(scene, step == 2 ? 1 : 0.2f, 1.5f, GENTLY);
}

TEST(motion_is_the_same_at_30_and_at_144_frames_a_second) {
  for (int variant = 0; variant < 4; variant++) {
    ld_parameters parameters = DUST;
    parameters.mode = variant % 2 ? LD_MODE_REVEAL : LD_MODE_DISSOLVE;
    parameters.autoplay = variant / 2;
    ld_scene slow = scene_with(parameters), fast = slow;
    for (int step = 0; step < 24; step++) {
      act(&slow, step);
      act(&fast, step);
      run(&slow, 1, 30);
      run(&fast, 1, 144);
      CHECK_NEAR(glms_vec3_distance(slow.focus.centre, fast.focus.centre), 0, 0.01);
      CHECK_NEAR(slow.focus.strength, fast.focus.strength, 0.001);
      CHECK_NEAR(slow.progress.value, fast.progress.value, 0.001);
    }
  }
}

TEST(the_centre_eases_at_the_original_rate_in_reveal) {
  ld_focus focus = {.strength = 1, .driver = LD_DRIVER_POINTER};
  ld_focus_advance(&focus, LD_DRIVER_POINTER, ld_vec3(1, 0, 0), LD_MANNER_REVEAL, 0.5f);
  CHECK_NEAR(focus.centre.x, 1 - exp(-1.83 * 0.5), 1e-5);
}

TEST(autoplay_follows_the_original_path_in_reveal_after_a_day_too) {
  ld_parameters parameters = DUST;
  parameters.mode = LD_MODE_REVEAL;
  parameters.autoplay = true;
  ld_scene scene = scene_with(parameters);
  for (int step = 0; step < 20; step++) {
    ld_scene_advance(&scene, step == 10 ? 86400 : 0.7f);
    double s = sin(0.4 * scene.time - GLM_PI / 2);
    CHECK_NEAR(scene.focus.centre.x, 4.7 * (0.7 * s * s * s + 0.3 * s), 1e-4);
    CHECK_NEAR(scene.focus.centre.y, cos(0.16756 * scene.time), 1e-4);
  }
}

TEST(a_new_hole_grows_in_its_own_place_and_heals_to_rest) {
  ld_scene scene = scene_with(DUST);
  CHECK(!ld_scene_is_moving(&scene));
  ld_scene_point(&scene, LD_POINTER_MOVE, LEFT);
  run(&scene, 6, 60);
  CHECK_NEAR(ld_compose_moment(&scene).radius, 0.15, 1e-6);
  ld_scene_point(&scene, LD_POINTER_LEAVE, LEFT);
  run(&scene, 1, 60);
  ld_scene_point(&scene, LD_POINTER_MOVE, RIGHT);
  for (int frame = 0; frame < 60; frame++) {
    ld_scene_advance(&scene, 1.0f / 60);
    CHECK(fabsf(scene.focus.centre.x) > 1); /* It never crosses the middle. */
  }
  CHECK(scene.focus.centre.x > 1 && scene.focus.strength == 1);
  ld_scene_point(&scene, LD_POINTER_LEAVE, RIGHT);
  run(&scene, 6, 60);
  CHECK(!ld_scene_is_moving(&scene));
  ld_layout layout = ld_layout_of(&scene, 0);
  CHECK(ld_compose(&scene, NULL, &layout, 600, 300).whole);
}

TEST(the_fitted_camera_frames_the_logo_at_every_aspect_ratio) {
  const int sizes[][2] = {{1920, 1080}, {1440, 400}, {390, 844}, {120, 40}, {2000, 20}};
  ld_scene scene = scene_with(DUST);
  for (size_t i = 0; i < LD_COUNT_OF(sizes); i++) {
    ld_layout layout =
        ld_layout_for_picture(&scene, 0, (vec2s){{(float)sizes[i][0], (float)sizes[i][1]}});
    ld_look look = ld_compose(&scene, NULL, &layout, sizes[i][0], sizes[i][1]).uniforms.look;
    vec4s rim = glms_mat4_mulv(look.view_projection,
                               (vec4s){{1.8f + 0.17f, 0.4f + 0.17f, 0.05f + 0.17f, 1}});
    float x = rim.x / rim.w, y = rim.y / rim.w;
    CHECK(x > 0 && y > 0 && glm_max(x, y) < 1 && glm_max(x, y) > 0.9f);
    float pixels_per_unit = y / (0.4f + 0.17f) * (float)sizes[i][1] / 2;
    CHECK(look.noise_size * pixels_per_unit >= 1.99f);
  }
}

TEST(an_interrupted_tween_keeps_its_place_and_speed) {
  ld_tween tween = {0};
  ld_tween_start(&tween, 1, (ld_timing){1, 0, {0, 0, 1, 1}});
  ld_tween_advance(&tween, 0.5f);
  ld_tween_start(&tween, 0, (ld_timing){1, 0, {0.42f, 0, 0.58f, 1}});
  ld_tween_advance(&tween, 0.005f);
  CHECK_NEAR(tween.value, 0.505, 0.0005);
  CHECK(ld_tween_advance(&tween, 1) && tween.value == 0);
}

TEST(the_trail_is_the_same_at_any_frame_rate) {
  ld_parameters parameters = DUST;
  parameters.autoplay = true;
  parameters.embers = 1;
  ld_scene slow = scene_with(parameters), fast = slow;
  run(&slow, 16, 30);
  run(&fast, 16, 144);
  for (size_t i = 0; i < LD_COUNT_OF(slow.history.past); i++)
    CHECK_NEAR(glms_vec3_distance(slow.history.past[i].centre, fast.history.past[i].centre), 0,
               0.001);
  CHECK(slow.history.past[0].velocity.x > 0.3f);
}

TEST(resolution_falls_gently_on_a_slow_device_and_comes_back) {
  ld_pace pace = {0};
  for (int frame = 0; frame < 300; frame++)
    ld_pace_note_frame(&pace, frame % 50 ? 1.0f / 30 : 2, false);
  CHECK(ld_pace_scale(&pace) == 1);
  for (int frame = 0; frame < 300; frame++) {
    float before = ld_pace_scale(&pace);
    ld_pace_note_frame(&pace, 1.0f / 12, false);
    CHECK(ld_pace_scale(&pace) > before - 0.15f);
  }
  CHECK_NEAR(ld_pace_scale(&pace), 0.5, 0.05);
  for (int frame = 0; frame < 1500; frame++) ld_pace_note_frame(&pace, 1.0f / 60, false);
  CHECK(ld_pace_scale(&pace) == 1);
}

static uint32_t take_events(ld_scene *scene) {
  uint32_t events = scene->events & ~(1u << LD_EVENT_RESHAPED);
  scene->events = 0;
  return events;
}

TEST(a_play_is_finished_or_interrupted_exactly_once) {
  ld_scene scene = scene_with((ld_parameters){.trigger = LD_TRIGGER_HOVER});
  ld_scene_play(&scene, 0.5f, 0.4f, GENTLY);
  run(&scene, 1, 60);
  CHECK(take_events(&scene) == 0);
  run(&scene, 2, 60);
  CHECK(take_events(&scene) == 1u << LD_EVENT_PLAY_FINISHED);

  /* The trigger takes over, and ends at the very place for which the play was heading. */
  ld_scene_play(&scene, 0, 9, GENTLY);
  ld_scene_point(&scene, LD_POINTER_MOVE, LEFT);
  ld_scene_point(&scene, LD_POINTER_LEAVE, LEFT);
  CHECK(take_events(&scene) == 1u << LD_EVENT_PLAY_INTERRUPTED);
  run(&scene, 12, 60);
  CHECK(take_events(&scene) == 1u << LD_EVENT_TRIGGER_FINISHED && scene.progress.value == 0);
}

TEST(autoplay_carries_on_from_where_a_play_has_ended) {
  ld_scene scene = scene_with((ld_parameters){.mode = LD_MODE_PROGRESS, .autoplay = true});
  ld_scene_play(&scene, 0.8f, 0.1f, GENTLY);
  ld_scene_advance(&scene, 0.2f);
  CHECK(take_events(&scene) == 1u << LD_EVENT_PLAY_FINISHED);
  CHECK_NEAR(ld_scene_progress(&scene, scene.time), 0.8, 1e-5);
  CHECK(ld_scene_progress(&scene, scene.time + 0.1) > 0.81f);
}

TEST(a_transition_is_finished_or_interrupted) {
  ld_scene scene = scene_with(DUST);
  ld_scene_show(&scene, scene.logo, 1);
  run(&scene, 1, 60);
  ld_scene_show(&scene, scene.logo, 1);
  CHECK(take_events(&scene) == 1u << LD_EVENT_TRANSITION_INTERRUPTED);
  run(&scene, 7, 60);
  CHECK(take_events(&scene) == 1u << LD_EVENT_TRANSITION_FINISHED && !scene.next_logo);
}

TEST(a_logo_that_follows_leans_to_the_pointer_overshoots_and_comes_to_rest) {
  ld_scene slow = scene_with((ld_parameters){.follow = true, .mode = LD_MODE_PROGRESS}),
           fast = slow;
  ld_scene_point(&slow, LD_POINTER_MOVE, (vec2s){{0.8f, 0.3f}});
  ld_scene_point(&fast, LD_POINTER_MOVE, (vec2s){{0.8f, 0.3f}});
  float furthest = 0;
  for (int step = 0; step < 18; step++) {
    run(&slow, 1, 30);
    run(&fast, 1, 144);
    CHECK_NEAR(slow.lean.value.x, fast.lean.value.x, 0.01);
    furthest = glm_max(furthest, fast.lean.value.x);
  }
  CHECK(furthest > 1.03f * fast.lean.value.x);
  vec3s facing = glms_vec3(ld_model_of(&fast, NULL).col[2]);
  CHECK(facing.x > 0.1f && facing.y > 0.05f);
  ld_scene_point(&fast, LD_POINTER_LEAVE, RIGHT);
  run(&fast, 18, 60);
  CHECK(!ld_scene_is_moving(&fast) && ld_model_of(&fast, NULL).col[2].x == 0);
}

TEST(under_reduced_motion_nothing_leans_trails_or_bursts) {
  ld_scene scene =
      scene_with((ld_parameters){.preset = LD_PRESET_NEON, .trigger = LD_TRIGGER_CLICK});
  ld_scene_place(&scene, &(ld_placement){.width = 600, .height = 300, .reduced_motion = true});
  ld_scene_point(&scene, LD_POINTER_MOVE, LEFT);
  ld_scene_point(&scene, LD_POINTER_CLICK, LEFT);
  CHECK(!ld_scene_is_moving(&scene));
  ld_layout layout = ld_layout_of(&scene, 0);
  CHECK(ld_compose(&scene, NULL, &layout, 600, 300).whole);
}

typedef struct {
  uint32_t particles;
  int widest_mip;
} load;

static load load_of(const ld_scene *scene, int tier) {
  ld_layout layout = ld_layout_of(scene, 0);
  layout.tier = tier;
  ld_frame frame = ld_compose(scene, &(ld_pose){.has_centre = true}, &layout, 1920, 1080);
  ld_plan plan = ld_plan_frame(&(ld_canvas){0}, &frame);
  static ld_passes passes;
  ld_effects_draw(&frame, &plan, &passes);
  load all = {0};
  for (const ld_pass *pass = passes.items; pass < passes.items + passes.count; pass++) {
    if (pass->geometry.shape == LD_DRAW_POINTS)
      all.particles += pass->geometry.count * pass->geometry.copies;
    all.widest_mip = ld_max(all.widest_mip, pass->target.mip);
  }
  return all;
}

TEST(a_slow_device_drops_particles_and_bloom_before_pixels) {
  ld_scene scene = scene_with((ld_parameters){.preset = LD_PRESET_FIRE});
  load full = load_of(&scene, 0);
  CHECK(full.particles > 200000);
  ld_pace pace = {0};
  int tier = 0;
  for (int frame = 0; frame < 100 && ld_pace_scale(&pace) == 1; frame++) {
    tier = pace.tier;
    ld_pace_note_frame(&pace, 0.08f, true);
  }
  CHECK(ld_pace_scale(&pace) < 1);
  load thin = load_of(&scene, tier);
  CHECK(thin.particles < full.particles / 20 && thin.widest_mip <= full.widest_mip - 2);
}

TEST(a_device_that_lags_drops_one_tier_and_tells_the_other_stages) {
  ld_pace pace = {0}, other = {0};
  int shared = 0;
  for (int frame = 0; frame < 300; frame++) {
    ld_pace_note_frame(&pace, 1.0f / 30, true);
    ld_pace_share(&pace, &shared);
    ld_pace_share(&other, &shared);
  }
  CHECK(pace.tier == 1 && other.tier == 1 && ld_pace_scale(&pace) == 1);
}

TEST(a_play_has_finished_only_when_its_dust_has_gone) {
  ld_scene scene = scene_with((ld_parameters){.preset = LD_PRESET_WILDFIRE});
  ld_scene_play(&scene, 1, 0.5f, GENTLY);
  run(&scene, 14, 60);
  CHECK(scene.progress.value == 1 && scene.particles_flying && take_events(&scene) == 0);
  run(&scene, 2, 60);
  CHECK(!scene.particles_flying && take_events(&scene) == 1u << LD_EVENT_PLAY_FINISHED);
}

TEST(each_play_waits_for_its_own_delay) {
  const ld_easing LINEAR = {0, 0, 1, 1};
  ld_scene scene = scene_with(DUST);
  scene.timing.delay = 5;
  ld_scene_play(&scene, 1, 1, LINEAR);
  run(&scene, 3, 60);
  scene.timing.delay = 0;
  ld_scene_play(&scene, 1, 1, LINEAR);
  run(&scene, 3, 60);
  CHECK_NEAR(scene.progress.value, 0.5, 0.01);
  scene.timing.delay = 1;
  ld_scene_play(&scene, 0, 1, LINEAR);
  run(&scene, 9, 60);
  CHECK_NEAR(scene.progress.value, 0.25, 0.01);
}

TEST(every_trigger_takes_a_duration_a_delay_and_an_easing) {
  /* After the delay, a quarter of this is a sixteenth of the way. */
  const ld_timing timing = {4, 0.5f, {1 / 3.0f, 0, 2 / 3.0f, 1 / 3.0f}};
  for (ld_trigger trigger = LD_TRIGGER_HOVER; trigger <= LD_TRIGGER_CLICK; trigger++) {
    ld_scene scene = scene_with(DUST);
    const ld_parameters resolved = ld_parameters_resolve(&(ld_parameters){.trigger = trigger});
    scene.timing = timing;
    ld_scene_configure(&scene, &resolved, scene.extent);
    ld_scene_point(&scene, trigger == LD_TRIGGER_CLICK ? LD_POINTER_CLICK : LD_POINTER_MOVE, LEFT);
    /* Halfway through a section of the window's height. */
    ld_scene_scroll(&scene, 0, 600, 1000, 600);
    float start = scene.progress.value;
    run(&scene, 2, 60);
    CHECK(scene.progress.value == start);
    run(&scene, 7, 60);
    /* A click is on its way out for 1.5 of its 4 seconds. */
    if (trigger != LD_TRIGGER_SCROLL)
      CHECK_NEAR(fabsf(scene.progress.value - start),
                 trigger == LD_TRIGGER_CLICK ? 4 / 9.0 : 1 / 16.0, 0.005);
    run(&scene, 17, 60);
    CHECK(scene.progress.running);
    run(&scene, 2, 60);
    CHECK(!scene.progress.running);
    CHECK_NEAR(scene.progress.value,
               trigger == LD_TRIGGER_SCROLL ? 0.25 : trigger == LD_TRIGGER_HOVER, 0.005);
  }
}

TEST(a_hint_comes_once_after_forming_and_gives_way_to_a_real_pointer) {
  ld_scene scene =
      scene_with((ld_parameters){.trigger = LD_TRIGGER_VISIBLE, .hint = LD_HINT_ALWAYS});
  run(&scene, 10, 60);
  CHECK(!scene.hovered);
  run(&scene, 5, 60);
  CHECK(scene.hovered && scene.focus.strength > 0 && scene.focus.centre.x < -1);
  ld_scene other = scene;
  run(&scene, 6, 60);
  CHECK(scene.focus.centre.x > 1);
  run(&scene, 12, 60);
  CHECK(!ld_scene_is_moving(&scene));
  ld_scene_point(&other, LD_POINTER_MOVE, LEFT);
  run(&other, 18, 60);
  CHECK(other.hovered && other.focus.centre.x < -1);
}
