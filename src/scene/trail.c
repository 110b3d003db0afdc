#include "scene/trail.h"

#include "scene/focus.h"

#include <string.h>

/* Scene units: an error too small to see, and what a second between points counts as. */
static const float UNSEEN = 0.008f, SECOND = 0.02f;

/* How much the path changes without this point: the synchronous distance of Meratnia and de By,
 * "Spatiotemporal compression techniques for moving point objects" (2004). */
static float worth_of(const ld_trail_point *point) {
  const ld_trail_point *before = point - 1, *after = point + 1;
  if (!point->joined || !after->joined) return FLT_MAX;
  float span = (float)(after->time - before->time);
  float share = span > 0 ? (float)(point->time - before->time) / span : 0.5f;
  return glms_vec2_distance(point->place, glms_vec2_lerp(before->place, after->place, share)) +
         SECOND * span;
}

static void drop(ld_trail *trail, int index) {
  trail->count--;
  memmove(&trail->points[index], &trail->points[index + 1],
          (size_t)(trail->count - index) * sizeof *trail->points);
  trail->points[0].joined = false;
}

void ld_trail_extend(ld_trail *trail, vec2s place, double time) {
  bool joined = trail->drawing && trail->count;
  double start = joined ? trail->points[trail->count - 1].stroke_start : time;
  trail->points[trail->count++] = (ld_trail_point){place, time, start, joined};
  trail->drawing = true;

  int cheapest = 0;
  float least = FLT_MAX;
  for (int i = 1; i + 1 < trail->count; i++) {
    float worth = worth_of(&trail->points[i]);
    if (worth < least) cheapest = i;
    least = glm_min(least, worth);
  }
  if (least < UNSEEN || trail->count == LD_TRAIL_LENGTH) drop(trail, cheapest);
}

void ld_trail_heal(ld_trail *trail, double time, float hold) {
  /* A healed point stays for as long as it ends a line that has not healed. */
  while (trail->count &&
         time - trail->points[trail->count > 1 && trail->points[1].joined].time >= hold + LD_HEAL)
    drop(trail, 0);
}

float ld_trail_strength(const ld_trail_point *point, double time, float hold) {
  return glm_min(ld_saturate((float)(time - point->stroke_start) / LD_EAGER_GROWTH),
                 ld_saturate(1 - ((float)(time - point->time) - hold) / LD_HEAL));
}
