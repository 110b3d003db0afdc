#include "scene/plan.h"

#include "scene/pixels.h"

#include <string.h>

/* When the effect covers this share of what is stale, one pass over it all is cheaper than several.
 */
static const float MOST_OF_IT = 0.8f;

/* A trail cuts right through, and so does its ball. */
static ld_rect pixels_of_trail(const ld_frame *frame, float slack) {
  const ld_uniforms *u = &frame->uniforms;
  ld_box logo = ld_box_grow(ld_world_box(frame), u->look.offset_distance + slack),
         all = LD_EMPTY_BOX;
  for (int i = -1; i < u->trail_length; i++) {
    vec4s point = i < 0 ? u->balls[0] : u->trail[i];
    float reach = ld_pointer_reach(frame, i < 0 ? point.w : point.z) + slack;
    all = ld_box_include(all, ld_vec3(point.x - reach, point.y - reach, logo.min.z));
    all = ld_box_include(all, ld_vec3(point.x + reach, point.y + reach, logo.max.z));
  }
  return ld_pixels_of_box(frame, all);
}

/* All of the surface that may differ from the same frame without the pointer effect. */
static ld_rect effect_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  if (!frame->has.pointer) return LD_EMPTY_RECT;
  /* Some drivers draw a line differently once a scissor cuts it. */
  if (frame->parameters.grid || frame->has.reveal || frame->parameters.view != LD_VIEW_FINAL)
    return ld_all_pixels(frame);
  /* A vertex that moves takes its triangles with it. */
  float slack =
      frame->logo->longest_edge + look->wall + (frame->has.progress ? 2 * look->swell : 0);
  vec4s ball = frame->uniforms.balls[0];
  return frame->has.trail
             ? pixels_of_trail(frame, slack)
             : ld_pixels_of_ball(frame, glms_vec3(ball), ld_pointer_reach(frame, ball.w) + slack);
}

static ld_rect surface_of(const ld_frame *frame, bool pointed) {
  if (frame->parameters.grid) return ld_all_pixels(frame);
  ld_rect surface = frame->gone ? LD_EMPTY_RECT : ld_pixels_of_surface(frame, pointed);
  if (!ld_frame_is_patch(frame)) return surface;
  vec4s hole = frame->uniforms.hole;
  ld_rect centre = {(int)hole.x, (int)hole.y, (int)hole.x, (int)hole.y};
  /* With the overlap of colour.frag, and rounding. */
  return ld_rect_intersection(surface, ld_rect_grow(centre, (int)hole.z + 4));
}

static bool same_look(const ld_canvas *a, const ld_canvas *b) {
  return memcmp(&a->has, &b->has, sizeof a->has) == 0 &&
         memcmp((const char *)&a->look, (const char *)&b->look, sizeof a->look) == 0;
}

/* Whether the whole surface is seen alike. Nothing else about it changes from frame to frame. */
static bool same_view(const ld_canvas *a, const ld_canvas *b) {
  return memcmp((const char *)&a->look, (const char *)&b->look, offsetof(ld_look, ink)) == 0 &&
         a->look.polish == b->look.polish && a->has.second_material == b->has.second_material;
}

ld_plan ld_plan_frame(ld_canvas *canvas, const ld_frame *frame) {
  const ld_canvas last = *canvas;
  ld_rect surface = surface_of(frame, true), still = surface_of(frame, false);
  bool is_patch = ld_frame_is_patch(frame);
  ld_rect effect = is_patch ? surface : ld_rect_intersection(effect_of(frame), surface);
  /* A front that is ragged, or crumbles, flickers wherever it is. */
  bool is_local = !frame->parameters.grid && !is_patch &&
                  !((frame->has.ragged || ld_frame_crumbles(frame)) && frame->has.progress);
  *canvas = (ld_canvas){true,         is_local,  ld_rect_union(still, effect), effect,
                        frame->plume, last.kept, frame->uniforms.look,         frame->has};
  canvas->has.pointer = false;
  canvas->sources = ld_frame_is_post(frame) && !frame->gone ? 1 + !!frame->second.logo : 0;

  bool is_same = last.known && last.local && canvas->local && same_look(&last, canvas);
  ld_rect stale = !last.known ? ld_all_pixels(frame)
                  : is_same   ? ld_rect_union(last.effect, effect)
                              : ld_rect_union(last.surface, canvas->surface);
  ld_rect plume = last.known ? ld_rect_union(last.plume, frame->plume) : LD_EMPTY_RECT;
  ld_rect dirty = ld_rect_union(stale, plume);
  if (!is_same || !ld_rect_contains(last.kept, ld_rect_intersection(dirty, still))) {
    /* A stage that has the renderer to itself keeps all of its surface, for a plume to pass over.
     */
    if (is_same && !ld_rect_is_empty(last.kept) && !ld_rect_is_empty(plume))
      dirty = ld_rect_union(dirty, still);
    canvas->kept = stale = dirty;
  }
  if (ld_frame_is_post(frame)) canvas->kept = LD_EMPTY_RECT;
  stale = ld_rect_intersection(stale, canvas->surface);
  bool is_most = (float)ld_rect_area(effect) >= MOST_OF_IT * (float)ld_rect_area(stale);
  return (ld_plan){dirty, is_most ? stale : effect, ld_rect_intersection(still, dirty), stale,
                   last.known && last.sources == canvas->sources && same_view(&last, canvas)};
}
