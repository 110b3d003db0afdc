#include "scene/plume.h"

#include "scene/camera.h"
#include "scene/pixels.h"

/* Seconds for which dust keeps the pointer's speed, all told. */
static const float THROWN = 0.2f;

/* Adds the part of the logo that a ball has cut, and as far as it has thrown that. */
static ld_box with_cut(ld_box cut, ld_box logo, const ld_frame *frame, vec4s ball, vec4s velocity) {
  const ld_look *look = &frame->uniforms.look;
  if (ball.w <= -look->transition_size) return cut;
  float depth = ld_frame_is_post(frame) ? 1 : LD_DEEPEST_CUT;
  float reach = glm_max(ball.w + depth * look->transition_size, 0);
  vec3s low = glms_vec3_maxv(ld_vec3(ball.x - reach, ball.y - reach * look->droop, logo.min.z),
                             logo.min),
        high = glms_vec3_minv(ld_vec3(ball.x + reach, ball.y + reach, logo.max.z), logo.max);
  vec3s thrown = ld_vec3(THROWN * velocity.x, THROWN * velocity.y, 0);
  for (int i = 0; i < 4; i++)
    cut = ld_box_include(cut, glms_vec3_muladds(thrown, (float)(i % 2), i < 2 ? low : high));
  return cut;
}

ld_box ld_cut_of(const ld_frame *frame) {
  const ld_uniforms *u = &frame->uniforms;
  const bool has_dust = ld_frame_has_dust(frame);
  ld_box logo = ld_frame_is_post(frame) ? ld_flattened_bounds(frame->logo, u->look.model)
                                        : ld_world_box(frame),
         cut = LD_EMPTY_BOX;
  if (u->front_moves || frame->has.progress || frame->has.reveal) return logo;
  for (int i = 0; i < (has_dust ? LD_HISTORY_LENGTH : 1); i++) {
    /* The oldest moment is taken at a fixed age, so that the sides never jump. */
    float back = i < LD_HISTORY_LENGTH - 1 ? 0 : u->states[1].w / (float)LD_HISTORY_STEP;
    cut = with_cut(cut, logo, frame, glms_vec4_lerp(u->balls[i], u->balls[ld_max(i - 1, 0)], back),
                   has_dust ? u->states[i] : glms_vec4_zero());
  }
  for (int i = 0; i < u->trail_length; i++)
    cut = with_cut(cut, logo, frame, (vec4s){{u->trail[i].x, u->trail[i].y, 0, u->trail[i].z}},
                   glms_vec4_zero());
  return cut;
}

void ld_set_plume(ld_frame *frame, const ld_extent *extent) {
  const ld_look *look = &frame->uniforms.look;
  ld_rect plume = LD_EMPTY_RECT;
  ld_box box = frame->spreads ? ld_cut_of(frame) : LD_EMPTY_BOX;
  if (box.min.x <= box.max.x) {
    bool is_anywhere = frame->has.morph || (look->map_circle.w > 0 && frame->uniforms.front_moves);
    vec4s around = is_anywhere ? glms_vec4_fill(LD_EVERYWHERE)
                               : glms_vec4_scale(extent->around, look->brush_scale);
    box.min = glms_vec3_sub(box.min, ld_vec3(around.x, around.y, 0));
    box.max = glms_vec3_add(box.max, ld_vec3(around.z, around.w, 0));
    /* Tens of units are beyond any frame, and still in front of its camera. */
    box.min = glms_vec3_maxv(box.min, glms_vec3_fill(-30));
    box.max = glms_vec3_minv(box.max, glms_vec3_fill(30));
    plume = ld_pixels_of_box(frame, box);
  }
  frame->uniforms.plume = ld_rect_corners(plume);
  frame->plume = ld_rect_intersection(plume, ld_all_pixels(frame));
}
