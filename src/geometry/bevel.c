#include "geometry/bevel.h"

/* The cosine of the sharpest turn that is still part of a curve. */
static const float SMOOTH = 0.82f;
/* Rays stop a little short of the medial axis, so that those from its two sides never cross. */
static const float SHORT = 0.94f;

/* The outline has its inside on this side, with y down. */
static vec2s inward_of(vec2s from, vec2s to) { return (vec2s){{to.y - from.y, from.x - to.x}}; }

static vec2s unit(vec2s v) { return glms_vec2_normalize(v); }

static void add_ray(ld_bevel *bevel, vec2s start, vec2s inward, bool at_corner) {
  LD_PUSH(bevel->rays, (ld_bevel_ray){start, unit(inward), 0, at_corner});
}

/* The side from points[1] to points[2], between its two neighbours. On a curve the longer of two
 * sides decides, so that a straight one stays flat up to its end. */
static void add_side(ld_bevel *bevel, const vec2s points[4], float spacing) {
  vec2s before = inward_of(points[0], points[1]), own = inward_of(points[1], points[2]),
        after = inward_of(points[2], points[3]);
  bool sharp = glms_vec2_dot(unit(before), unit(own)) < SMOOTH;
  vec2s first = unit(sharp ? own : glms_vec2_add(before, own));
  bool ends_sharp = glms_vec2_dot(unit(own), unit(after)) < SMOOTH;
  vec2s last = unit(ends_sharp ? own : glms_vec2_add(own, after));

  bool reflex = glms_vec2_dot(before, glms_vec2_sub(points[2], points[1])) < 0;
  vec2s between = unit(glms_vec2_add(unit(before), first));
  for (int i = 0; sharp && reflex && i < 4; i++)
    add_ray(
        bevel, points[1],
        glms_vec2_lerp(i < 2 ? unit(before) : between, i < 2 ? between : first, i % 2 ? 0.5f : 0),
        true);
  add_ray(bevel, points[1], sharp && !reflex ? glms_vec2_zero() : first, sharp);
  /* A mitre is steepest at its corner, so there is one more ray close to that. */
  int steps = (int)ceilf(glms_vec2_norm(own) / spacing);
  for (int step = !sharp; step < steps + ends_sharp; step++) {
    float share = glm_clamp((float)step, 0.27f, (float)steps - 0.27f) / (float)steps;
    add_ray(bevel, glms_vec2_lerp(points[1], points[2], share), glms_vec2_lerp(first, last, share),
            false);
  }
}

static int cell_at(const ld_bevel *bevel, float coordinate, int count) {
  return ld_max(ld_min((int)(coordinate / bevel->cell), count - 1), 0);
}

static void list_sides(ld_bevel *bevel) {
  bevel->first_in_cell = LD_NEW(uint32_t, (size_t)bevel->columns * (size_t)bevel->rows);
  bevel->next_in_cell = LD_NEW(uint32_t, bevel->rays.count);
  bevel->side_ends = LD_NEW(uint32_t, bevel->rays.count);
  for (uint32_t loop = 0, first = 0; loop < bevel->loop_ends.count;
       first = bevel->loop_ends.items[loop++])
    for (uint32_t i = first, end = bevel->loop_ends.items[loop]; i < end; i++) {
      vec2s start = bevel->rays.items[i].start;
      uint32_t *cell = &bevel->first_in_cell[cell_at(bevel, start.y, bevel->rows) * bevel->columns +
                                             cell_at(bevel, start.x, bevel->columns)];
      bevel->side_ends[i] = i + 1 < end ? i + 1 : first;
      bevel->next_in_cell[i] = *cell;
      *cell = i + 1;
    }
}

/* The radius of the largest circle that touches the outline at the ray's start, and stays off the
 * side from `a` to `b`. For a ray with no direction, how far `a` is. */
static float room_before(ld_bevel_ray ray, vec2s a, vec2s b) {
  vec2s to_a = glms_vec2_sub(a, ray.start), along = glms_vec2_sub(b, a),
        facing = unit(inward_of(a, b));
  if (glms_vec2_norm2(ray.inward) == 0) return glms_vec2_norm(to_a);
  float agreement = glms_vec2_dot(facing, ray.inward), height = -glms_vec2_dot(facing, to_a);
  if (agreement >= SMOOTH || height < 0.01f) return FLT_MAX;
  float radius = height / (1 - agreement);
  float share = glms_vec2_dot(glms_vec2_sub(glms_vec2_scale(ray.inward, radius), to_a), along) /
                glms_vec2_norm2(along);
  vec2s nearest = glms_vec2_muladds(along, ld_saturate(share), to_a);
  float ahead = glms_vec2_dot(nearest, ray.inward);
  return ahead > 0 ? glms_vec2_norm2(nearest) / (2 * ahead) : FLT_MAX;
}

/* Looks in ever wider rings of cells, until the circle lies within them. */
static float room_for(const ld_bevel *bevel, ld_bevel_ray ray, float most) {
  int column = cell_at(bevel, ray.start.x, bevel->columns),
      row = cell_at(bevel, ray.start.y, bevel->rows);
  for (int ring = 0; (float)(ring - 2) * bevel->cell < 2 * most; ring++)
    for (int y = ld_max(row - ring, 0); y <= ld_min(row + ring, bevel->rows - 1); y++)
      for (int x = column - ring; x <= column + ring; x += abs(y - row) == ring ? 1 : 2 * ring) {
        uint32_t side =
            x >= 0 && x < bevel->columns ? bevel->first_in_cell[y * bevel->columns + x] : 0;
        for (; side; side = bevel->next_in_cell[side - 1])
          most = glm_min(most, room_before(ray, bevel->rays.items[side - 1].start,
                                           bevel->rays.items[bevel->side_ends[side - 1]].start));
      }
  return most;
}

ld_bevel ld_bevel_make(const ld_outline *outline, vec2s size, float width, float spacing) {
  float cell = glm_max(spacing, width / 2);
  ld_bevel bevel = {.width = width,
                    .cell = cell,
                    .columns = (int)(size.x / cell) + 1,
                    .rows = (int)(size.y / cell) + 1};
  for (uint32_t loop = 0, first = 0; loop < outline->loop_ends.count;
       first = outline->loop_ends.items[loop++]) {
    uint32_t count = outline->loop_ends.items[loop] - first;
    for (uint32_t i = 0; i < count; i++) {
      vec2s points[4];
      for (uint32_t k = 0; k < 4; k++)
        points[k] = outline->points.items[first + (i + k + count - 1) % count];
      add_side(&bevel, points, spacing);
    }
    LD_PUSH(bevel.loop_ends, bevel.rays.count);
  }
  list_sides(&bevel);
  for (uint32_t i = 0; i < bevel.rays.count; i++)
    bevel.rays.items[i].length = SHORT * room_for(&bevel, bevel.rays.items[i], width / SHORT);
  return bevel;
}

void ld_bevel_destroy(ld_bevel *bevel) {
  free(bevel->rays.items);
  free(bevel->loop_ends.items);
  free(bevel->first_in_cell);
  free(bevel->next_in_cell);
  free(bevel->side_ends);
  *bevel = (ld_bevel){0};
}

bool ld_bevel_covers(const ld_bevel *bevel, vec2s place) {
  float reach = bevel->width + bevel->cell / 2;
  return room_for(bevel, (ld_bevel_ray){.start = place}, reach) < reach;
}
