#include "scene/pixels.h"

/* Between two corners, given from -1 to 1. One more on each side covers rounding. */
static ld_rect pixels_between(const ld_frame *frame, vec2s low, vec2s high) {
  float x = (float)frame->width / 2, y = (float)frame->height / 2;
  low = glms_vec2_clamp(low, -4, 4);
  high = glms_vec2_clamp(high, -4, 4);
  return (ld_rect){(int)(low.x * x + x) - 1, (int)(low.y * y + y) - 1, (int)(high.x * x + x) + 2,
                   (int)(high.y * y + y) + 2};
}

static ld_box transformed(ld_box box, mat4s matrix) {
  ld_box seen = LD_EMPTY_BOX;
  for (int i = 0; i < 8; i++) {
    vec4s corner = glms_mat4_mulv(matrix, glms_vec4(ld_box_corner(box, i), 1));
    /* One at the eye, or behind it, may be seen anywhere. */
    if (corner.w < 0.5f) return (ld_box){glms_vec3_fill(-4), glms_vec3_fill(4)};
    seen = ld_box_include(seen, glms_vec3_divs(glms_vec3(corner), corner.w));
  }
  return seen;
}

ld_box ld_world_box(const ld_frame *frame) {
  return transformed(frame->logo->bounds, frame->uniforms.look.model);
}

ld_rect ld_pixels_of_box(const ld_frame *frame, ld_box box) {
  ld_box seen = transformed(box, frame->uniforms.look.view_projection);
  return pixels_between(frame, glms_vec2(seen.min), glms_vec2(seen.max));
}

/* Along each axis of the screen it lies between the two planes through
 * the eye that touch it, whose places are the roots of a quadratic. */
ld_rect ld_pixels_of_ball(const ld_frame *frame, vec3s centre, float radius) {
  mat4s rows = glms_mat4_transpose(frame->uniforms.look.view_projection);
  vec4s at = glms_mat4_mulv(frame->uniforms.look.view_projection, glms_vec4(centre, 1));
  vec3s depth = glms_vec3_scale(glms_vec3(rows.col[3]), radius);
  float a = at.w * at.w - glms_vec3_norm2(depth);
  if (!(at.w > 0 && a > 0.25f)) return ld_all_pixels(frame);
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

float ld_swelling_of(const ld_frame *frame, bool pointed) {
  const ld_look *look = &frame->uniforms.look;
  return (pointed && frame->has.pointer ? look->offset_distance : 0) +
         (frame->has.progress ? look->swell : 0) + look->wall;
}

ld_rect ld_pixels_of_surface(const ld_frame *frame, bool pointed) {
  const ld_look *look = &frame->uniforms.look;
  /* What melts moves down, and not outward. */
  float swelling = ld_swelling_of(frame, pointed),
        slump = frame->situation.molten * (swelling - look->wall);
  ld_box bounds =
      ld_box_union(frame->logo->bounds, (frame->behind ? frame->behind : frame->logo)->bounds);
  ld_box box = ld_box_grow(bounds, swelling - slump), seen = LD_EMPTY_BOX;
  for (int i = 0; i < 2; i++) {
    mat4s model = look->model;
    model.col[3].y -= (float)i * slump;
    ld_box each = transformed(box, glms_mat4_mul(look->view_projection, model));
    seen = ld_box_union(seen, each);
  }
  return ld_rect_intersection(pixels_between(frame, glms_vec2(seen.min), glms_vec2(seen.max)),
                              ld_all_pixels(frame));
}

ld_rect ld_pixels_of_surface_near(const ld_frame *frame, vec3s centre, float radius) {
  return ld_rect_intersection(ld_pixels_of_surface(frame, true),
                              ld_pixels_of_ball(frame, centre, radius));
}
