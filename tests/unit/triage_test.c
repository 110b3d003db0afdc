#include "check.h"
#include "meshes.h"
#include "scene/compose.h"
#include "scene/triage.h"

/* f(p) of docs/effect.md. */
static float field(const ld_frame *frame, vec3s world) {
  ld_moment now = frame->uniforms.trail[0];
  float x = glm_clamp_zo((glms_vec3_distance(world, now.centre) - now.radius) /
                         frame->uniforms.look.transition_size);
  return frame->uniforms.look.reveal ? x : 1 - x;
}

static vec3s swollen(const ld_frame *frame, const ld_vertex *vertex) {
  const ld_look *look = &frame->uniforms.look;
  float distance =
      field(frame, glms_mat4_mulv3(look->model, vertex->position, 1)) * look->offset_distance;
  return glms_mat4_mulv3(look->model,
                         glms_vec3_muladds(vertex->direction, distance, vertex->position), 1);
}

static void check_fate(const ld_frame *frame, uint32_t triangle, ld_fate fate) {
  vec3s corners[3];
  for (uint32_t k = 0; k < 3; k++)
    corners[k] = swollen(frame, ld_logo_corner(frame->logo, triangle, k));
  for (int i = 0; i < 12; i++) {
    vec3s point =
        glms_vec3_lerp(corners[0], glms_vec3_lerp(corners[1], corners[2], random_between(0, 1)),
                       random_between(0, 1));
    float strength = powf(field(frame, point), 0.4f);
    CHECK(fate == LD_SOLID ? strength < 0.01f : strength > 0.99f);
  }
}

TEST(no_point_of_a_solid_or_gone_triangle_is_in_the_band) {
  int seen[3] = {0};
  for (int round = 0; round < 150; round++) {
    ld_logo *logo = finish_logo(make_soup(200, round % 3 ? 0.2f : 3), false);
    ld_scene scene = {.logo = logo,
                      .parameters = {.mode = round % 2 ? LD_MODE_REVEAL : LD_MODE_DISSOLVE,
                                     .radius = random_between(0, 1.2f),
                                     .transition_size = random_between(0.05f, 1),
                                     .offset_distance = random_between(0, 0.4f),
                                     .floating = true,
                                     .turn = random_between(-90, 90),
                                     .zoom = 1}};
    ld_pose pose = {random_between(0, 50), random_point(1.5f), true};
    ld_frame frame = ld_compose(&scene, &pose, 300, 200, 200);
    ld_triage triage = {0};
    CHECK(ld_triage_plan(&triage, &frame).indices);
    for (uint32_t i = 0; i < logo->triangle_count; i++) {
      seen[triage.fates[i]]++;
      if (triage.fates[i] != LD_BAND) check_fate(&frame, i, triage.fates[i]);
    }
    ld_triage_reset(&triage);
    free(logo);
  }
  CHECK(seen[LD_BAND] > 2000 && seen[LD_SOLID] > 2000 && seen[LD_GONE] > 2000);
}

TEST(a_small_wound_redraws_a_small_rectangle_and_a_distant_one_nothing) {
  ld_logo *logo = finish_logo(make_box(ld_vec3(1.8f, 0.4f, 0.05f)), true);
  ld_scene scene = {.logo = logo,
                    .parameters = {.radius = 0.1f, .transition_size = 0.2f, .zoom = 1}};
  const float heights[] = {0, 0.01f, 9, 9.1f};
  ld_plan plans[LD_COUNT_OF(heights)];
  ld_triage triage = {0};
  for (size_t i = 0; i < LD_COUNT_OF(heights); i++) {
    ld_frame frame =
        ld_compose(&scene, &(ld_pose){0, ld_vec3(0, heights[i], 0), true}, 1000, 500, 500);
    plans[i] = ld_triage_plan(&triage, &frame);
  }
  CHECK(plans[0].dirty.right - plans[0].dirty.left == 1000);
  CHECK(plans[1].dirty.right - plans[1].dirty.left < 250 &&
        plans[1].index_count < logo->triangle_count);
  CHECK(!ld_rect_is_empty(plans[2].dirty) && ld_rect_is_empty(plans[3].dirty));
  ld_triage_reset(&triage);
  free(logo);
}

TEST(embers_dirty_the_whole_canvas_until_a_frame_has_wiped_them) {
  ld_logo *logo = finish_logo(make_box(ld_vec3(1.8f, 0.4f, 0.05f)), true);
  ld_scene scene = {.logo = logo,
                    .parameters = {.radius = 0.1f, .transition_size = 0.2f, .zoom = 1}};
  ld_triage triage = {0};
  for (int i = 0; i < 4; i++) {
    scene.parameters.embers = i < 2 ? 1 : 0;
    ld_frame frame = ld_compose(&scene, &(ld_pose){.has_centre = true}, 1000, 1000, 1000);
    ld_plan plan = ld_triage_plan(&triage, &frame);
    int dirty_rows = plan.dirty.top - plan.dirty.bottom;
    int multisampled_rows = plan.multisampled.top - plan.multisampled.bottom;
    CHECK(i < 3 ? dirty_rows == 1000 : dirty_rows < 300);
    CHECK(i < 2 ? multisampled_rows < 300 : multisampled_rows == dirty_rows);
  }
  ld_triage_reset(&triage);
  free(logo);
}
