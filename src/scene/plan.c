#include "scene/plan.h"

#include <string.h>

/* When the effect covers this share of the surface, one pass over it all is cheaper than two. That
 * is sooner with a material, which is dear to draw twice. */
static const float MOST_OF_IT = 0.7f, MOST_OF_POLISHED = 0.25f;

static ld_rect whole(const ld_frame *frame) { return (ld_rect){0, 0, frame->width, frame->height}; }

/* The pixels between two corners, given from -1 to 1. One more on each side covers rounding. */
static ld_rect pixels_between(const ld_frame *frame, vec2s low, vec2s high) {
  float x = (float)frame->width / 2, y = (float)frame->height / 2;
  low = glms_vec2_clamp(low, -2, 2);
  high = glms_vec2_clamp(high, -2, 2);
  ld_rect rect = {(int)(low.x * x + x) - 1, (int)(low.y * y + y) - 1, (int)(high.x * x + x) + 2,
                  (int)(high.y * y + y) + 2};
  return ld_rect_intersection(rect, whole(frame));
}

/* The pixels that the logo may touch, however it swells. */
static ld_rect reach_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  float swelling = (frame->has.pointer ? look->offset_distance : 0) +
                   (frame->has.progress ? look->swell : 0) + look->wall;
  ld_box box = {glms_vec3_subs(frame->logo->bounds.min, swelling),
                glms_vec3_adds(frame->logo->bounds.max, swelling)};
  mat4s to_screen = glms_mat4_mul(look->view_projection, look->model);
  ld_box seen = LD_EMPTY_BOX;
  for (int i = 0; i < 8; i++) {
    vec4s corner = glms_mat4_mulv(to_screen, glms_vec4(ld_box_corner(box, i), 1));
    if (corner.w < 0.5f) return whole(frame);
    seen = ld_box_include(seen, glms_vec3_divs(glms_vec3(corner), corner.w));
  }
  return pixels_between(frame, glms_vec2(seen.min), glms_vec2(seen.max));
}

/* The pixels that see a ball. Along each axis of the screen it lies between the two planes through
 * the eye that touch it, whose places are the roots of a quadratic. */
static ld_rect pixels_of_ball(const ld_frame *frame, vec3s centre, float radius) {
  mat4s rows = glms_mat4_transpose(frame->uniforms.look.view_projection);
  vec4s at = glms_mat4_mulv(frame->uniforms.look.view_projection, glms_vec4(centre, 1));
  vec3s depth = glms_vec3_scale(glms_vec3(rows.col[3]), radius);
  float a = at.w * at.w - glms_vec3_norm2(depth);
  if (!(at.w > 0 && a > 0.25f)) return whole(frame);
  vec2s low, high;
  for (int axis = 0; axis < 2; axis++) {
    /* Counted from the centre's own place, which keeps the terms small. */
    float middle = at.raw[axis] / at.w;
    vec3s side =
        glms_vec3_muladds(depth, -middle, glms_vec3_scale(glms_vec3(rows.col[axis]), radius));
    float b = glms_vec3_dot(side, depth), root = sqrtf(b * b + a * glms_vec3_norm2(side));
    low.raw[axis] = middle + (-b - root) / a;
    high.raw[axis] = middle + (-b + root) / a;
  }
  return pixels_between(frame, low, high);
}

/* All that may differ from the same frame without the pointer effect. */
static ld_rect effect_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  if (!(frame->has.pointer)) return LD_EMPTY_RECT;
  /* Some drivers draw a line differently once a scissor cuts it. */
  if (frame->parameters.grid || frame->has.reveal || frame->has.trail ||
      frame->parameters.view != LD_VIEW_FINAL)
    return whole(frame);
  vec4s ball = frame->uniforms.balls[0];
  /* A vertex that moves takes its triangles with it. */
  float moved = ld_pointer_reach(frame, ball.w) + frame->logo->longest_edge + look->wall +
                (frame->has.progress ? 2 * look->swell : 0);
  return pixels_of_ball(frame, glms_vec3(ball), moved);
}

static ld_rect patch_of(const ld_frame *frame) {
  vec4s hole = frame->uniforms.hole;
  float radius = hole.z + 1; /* With the overlap of surface.frag. */
  vec2s half = glms_vec2_scale(frame->uniforms.look.canvas, 0.5f);
  vec2s centre = glms_vec2_sub((vec2s){{hole.x, hole.y}}, half);
  return pixels_between(frame, glms_vec2_div(glms_vec2_subs(centre, radius), half),
                        glms_vec2_div(glms_vec2_adds(centre, radius), half));
}

ld_rect ld_pixels_of_surface_near(const ld_frame *frame, vec3s centre, float radius) {
  return ld_rect_intersection(reach_of(frame), pixels_of_ball(frame, centre, radius));
}

static bool same_look(const ld_canvas *a, const ld_canvas *b) {
  return memcmp(&a->has, &b->has, sizeof a->has) == 0 &&
         memcmp((const char *)&a->look, (const char *)&b->look, sizeof a->look) == 0;
}

ld_plan ld_plan_frame(ld_canvas *canvas, const ld_frame *frame) {
  ld_plan plan = {0};
  ld_rect reach = frame->parameters.grid ? whole(frame)
                  : frame->gone          ? LD_EMPTY_RECT
                                         : reach_of(frame);
  bool is_patch = ld_frame_is_patch(frame);
  if (is_patch) reach = ld_rect_intersection(reach, patch_of(frame));
  ld_rect effect = is_patch ? reach : ld_rect_intersection(effect_of(frame), reach);
  ld_canvas next = {.known = true,
                    .local = !frame->spreads && !frame->parameters.grid && !is_patch,
                    .painted = frame->spreads ? whole(frame) : reach,
                    .effect = effect,
                    .look = frame->uniforms.look,
                    .has = frame->has};
  next.has.pointer = false;

  if (!canvas->known) plan.dirty = whole(frame);
  else if (canvas->local && next.local && same_look(canvas, &next))
    plan.dirty = ld_rect_union(canvas->effect, effect);
  else plan.dirty = ld_rect_union(canvas->painted, next.painted);
  *canvas = next;

  plan.surface = ld_rect_intersection(plan.dirty, reach);
  float most = frame->has.polished ? MOST_OF_POLISHED : MOST_OF_IT;
  plan.has_base = (float)ld_rect_area(effect) < most * (float)ld_rect_area(plan.surface);
  plan.shaded = plan.has_base ? effect : plan.surface;
  return plan;
}
