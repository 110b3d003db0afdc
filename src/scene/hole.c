#include "scene/hole.h"

/* How far across the front, from its inside, the surface is all gone and all there. */
static const vec2s GRAINS_GO = {{0.45f, 0.97f}}, RAGGED_GOES = {{0.38f, 0.52f}};

/* A circle around all the surface that the pointer changes: its centre, and then its radius. */
static vec3s reach_of(const ld_frame *frame) {
  const int length = frame->uniforms.trail_length;
  const vec4s ball = frame->uniforms.balls[0], *trail = frame->uniforms.trail;
  ld_box box = ld_box_include(LD_EMPTY_BOX, glms_vec3(ball));
  for (int i = 0; i < length; i++) box = ld_box_include(box, glms_vec3(trail[i]));
  vec2s centre = glms_vec2(ld_box_centre(box));
  float radius = 0;
  for (int i = -1; i < length; i++) {
    vec3s disc = i < 0 ? ld_vec3(ball.x, ball.y, ball.w) : glms_vec3(trail[i]);
    radius = glm_max(radius,
                     glms_vec2_distance(centre, glms_vec2(disc)) + ld_pointer_reach(frame, disc.z));
  }
  return ld_vec3(centre.x, centre.y, radius);
}

static ld_hole hole_between(const ld_layout *layout, vec2s centre, float inner, float outer) {
  float scale = layout->pixels_per_unit;
  return (ld_hole){.x = centre.x * scale,
                   .y = -centre.y * scale,
                   .inner = glm_max(inner, 0) * scale,
                   .outer = glm_max(outer, 0) * scale,
                   .beyond = 1};
}

/* With no pixels to cut, the underlay itself fades where the cut would be. */
static ld_hole hole_at_the_cut(const ld_frame *frame, const ld_layout *layout, float progress) {
  vec4s ball = frame->uniforms.balls[0];
  bool reveals = frame->has.reveal && frame->has.pointer;
  vec2s goes = frame->has.ragged ? RAGGED_GOES : GRAINS_GO;
  if (reveals) goes = (vec2s){{1 - goes.y, 1 - goes.x}};
  float front = frame->uniforms.look.transition_size;
  float radius = frame->has.pointer ? ball.w : -front;
  ld_hole hole = hole_between(layout, (vec2s){{ball.x, ball.y}}, radius + goes.x * front,
                              radius + goes.y * front);
  float left = frame->has.second_material ? 1 : 1 - progress;
  hole.within = reveals ? left : 0;
  hole.beyond = reveals ? 0 : left;
  return hole;
}

/* Whether the surface differs from the logo at rest only near the pointer. */
static bool is_local(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  bool reveals = frame->has.reveal && frame->has.pointer;
  bool is_restyled = frame->has.polished && look->polish > 0;
  bool leans = look->model.col[2].x != 0 || look->model.col[2].y != 0;
  return !(reveals || is_restyled || leans || frame->has.progress || frame->has.second_material ||
           frame->is_stand_in || frame->parameters.view > LD_VIEW_SOLID);
}

void ld_set_hole(ld_frame *frame, const ld_layout *layout, float progress) {
  bool is_unread = layout->underlay == LD_UNDERLAY_UNREAD;
  frame->uniforms.hole = (vec4s){{0, 0, LD_EVERYWHERE, is_unread ? 1.0f : 0}};
  if (layout->underlay == LD_UNDERLAY_NONE) return;
  if (frame->whole || layout->underlay == LD_UNDERLAY_INTACT) {
    frame->hole = (ld_hole){.within = 1, .beyond = 1};
    frame->blank = true;
    return;
  }
  frame->blank = frame->gone && !ld_frame_has_dust(frame);
  if (layout->underlay == LD_UNDERLAY_UNREAD) {
    frame->hole = hole_at_the_cut(frame, layout, progress);
  } else if (layout->underlay == LD_UNDERLAY_MASKABLE && is_local(frame)) {
    const ld_look *look = &frame->uniforms.look;
    vec3s reach = frame->has.pointer ? reach_of(frame) : glms_vec3_zero();
    frame->hole = hole_between(layout, glms_vec2(reach), reach.z, reach.z);
    reach = glms_vec3_scale(reach, look->pixels_per_unit);
    frame->uniforms.hole =
        (vec4s){{look->canvas.x / 2 + reach.x, look->canvas.y / 2 + reach.y, reach.z}};
  }
}
