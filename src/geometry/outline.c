#include "geometry/outline.h"

/* Lengths are in pixels. */
static const float SMALLEST_AREA = 0.8f;
static const float LONGEST_BEND = 5;     /* That is taken for a corner which the pixels rounded. */
static const float DEEPEST_BEND = 0.45f; /* How far such a bend may stray from both sides. */
static const float STRAIGHT_SIDE = 2.5f; /* The shortest side that can make one. */
static const float CORNER_REACH = 3.0f;  /* How far a restored corner may stick out. */
enum { HALF = 128, LONGEST_RUN = 512 };

typedef struct {
  const ld_matte *matte;
  bool *visited; /* For each pixel, whether a loop has passed its left side. */
  float tolerance;
  ld_point_list dense;
  ld_index_list kept; /* Which of the dense points. */
} tracer;

/* Where the edge lies between an inside pixel's centre and the next one's, from 0 to 1. */
static float crossing(const uint8_t *inside, int outward) {
  int deep = inside[-outward], in = inside[0], out = inside[outward],
      far = inside[outward + outward];
  /* Across a lone edge the coverages add up to its exact place. Interpolating would ripple. */
  bool lone_edge = deep >= 250 && far <= 5;
  float place = lone_edge ? (float)(deep + in + out + far) / 255 - 1.5f
                          : ((float)in - 127.5f) / (float)(in - out);
  return glm_clamp(place, 0.02f, 0.98f);
}

/* Walks along the cracks between inside and outside pixels, from the left side of `start`. */
static void follow(tracer *t, int start) {
  static const int DX[4] = {-1, 0, 1, 0}, DY[4] = {0, 1, 0, -1};
  const uint8_t *coverage = t->matte->coverage;
  int width = t->matte->width, cell = start, side = 0;
  t->dense.count = 0;
  do {
    int turned = (side + 1) % 4;
    int outward = DY[side] * width + DX[side], ahead = DY[turned] * width + DX[turned];
    if (side == 0) t->visited[cell] = true;
    float place = crossing(&coverage[cell], outward);
    int x = cell % width - LD_MATTE_BORDER, y = cell / width - LD_MATTE_BORDER;
    LD_PUSH(t->dense, (vec2s){{(float)x + 0.5f + (float)DX[side] * place,
                               (float)y + 0.5f + (float)DY[side] * place}});

    int next = coverage[cell + ahead], diagonal = coverage[cell + ahead + outward];
    bool joined = coverage[cell] + coverage[cell + outward] + next + diagonal >= 4 * HALF;
    if (diagonal >= HALF && (next >= HALF || joined)) {
      cell += ahead + outward;
      side = (side + 3) % 4;
    } else if (next >= HALF) {
      cell += ahead;
    } else {
      side = turned;
    }
  } while (cell != start || side != 0);
}

static vec2s around(const ld_point_list *loop, uint32_t i) { return loop->items[i % loop->count]; }

static float area_of(const ld_point_list *loop) {
  float twice = 0;
  for (uint32_t i = 2; i < loop->count; i++)
    twice += glms_vec2_cross(glms_vec2_sub(loop->items[i - 1], loop->items[0]),
                             glms_vec2_sub(loop->items[i], loop->items[0]));
  return fabsf(twice) / 2;
}

/* Keeps the point `first`, and those before `last` that the shape cannot do without. */
static void simplify(tracer *t, uint32_t first, uint32_t last) {
  vec2s start = around(&t->dense, first);
  vec2s chord = glms_vec2_sub(around(&t->dense, last), start);
  float length2 = glm_max(glms_vec2_norm2(chord), FLT_MIN);
  float worst = t->tolerance * t->tolerance;
  uint32_t split = first;
  for (uint32_t i = first + 1; i < last; i++) {
    vec2s offset = glms_vec2_sub(around(&t->dense, i), start);
    float along = ld_saturate(glms_vec2_dot(offset, chord) / length2);
    float error = glms_vec2_distance2(offset, glms_vec2_scale(chord, along));
    if (error > worst) {
      worst = error;
      split = i;
    }
  }
  if (split == first) {
    LD_PUSH(t->kept, first);
    return;
  }
  simplify(t, first, split);
  simplify(t, split, last);
}

static vec2s kept_point(const tracer *t, uint32_t i) {
  return t->dense.items[t->kept.items[i % t->kept.count]];
}

/* Side `i` runs from that kept point to the next. */
static float side_length(const tracer *t, uint32_t i) {
  return glms_vec2_distance(kept_point(t, i), kept_point(t, i + 1));
}

static bool is_straight(const tracer *t, uint32_t i) { return side_length(t, i) >= STRAIGHT_SIDE; }

typedef struct {
  vec2s through, along;
} line;

/* The line of a straight side, less the two ends, which may already be turning the corner. */
static line line_of(const tracer *t, uint32_t i) {
  uint32_t first = t->kept.items[i % t->kept.count], last = t->kept.items[(i + 1) % t->kept.count];
  if (last < first) last += t->dense.count;
  uint32_t trim = (uint32_t)ld_min((int)(last - first) / 4, 2);
  vec2s through = around(&t->dense, first + trim);
  return (line){through,
                glms_vec2_normalize(glms_vec2_sub(around(&t->dense, last - trim), through))};
}

static float distance_to(line side, vec2s point) {
  return fabsf(glms_vec2_cross(side.along, glms_vec2_sub(point, side.through)));
}

/* If the points from `first` to `last` round a corner between two straight sides, finds it. */
static bool find_corner(const tracer *t, uint32_t first, uint32_t last, vec2s *corner) {
  if (!is_straight(t, first - 1) || !is_straight(t, last)) return false;
  line in = line_of(t, first - 1), out = line_of(t, last);
  float sine = glms_vec2_cross(in.along, out.along);
  if (glms_vec2_dot(in.along, out.along) > 0.85f || fabsf(sine) < 0.2f) return false;
  float reach = glms_vec2_cross(glms_vec2_sub(out.through, in.through), out.along) / sine;
  *corner = glms_vec2_muladds(in.along, reach, in.through);
  float nearest = FLT_MAX;
  for (uint32_t i = first; i <= last; i++) {
    vec2s point = kept_point(t, i);
    if (glm_min(distance_to(in, point), distance_to(out, point)) > DEEPEST_BEND) return false;
    nearest = glm_min(nearest, glms_vec2_distance(point, *corner));
  }
  return nearest < CORNER_REACH;
}

static void add_with_corners(ld_outline *outline, const tracer *t) {
  /* Starting after a straight side keeps every bend in one piece. */
  uint32_t start = 1;
  while (start <= t->kept.count && !is_straight(t, start - 1)) start++;
  uint32_t end = start + t->kept.count;
  for (uint32_t i = start; i < end; i++) {
    uint32_t last = i;
    float bend = 0;
    while (bend <= LONGEST_BEND && last < end - 1 && !is_straight(t, last))
      bend += side_length(t, last++);
    vec2s corner;
    bool sharp = bend <= LONGEST_BEND && find_corner(t, i, last, &corner);
    LD_PUSH(outline->points, sharp ? corner : kept_point(t, i));
    if (sharp) i = last;
  }
  LD_PUSH(outline->loop_ends, outline->points.count);
}

static void add_loop(tracer *t, int start, ld_outline *outline) {
  follow(t, start);
  if (area_of(&t->dense) < SMALLEST_AREA) return;
  t->kept.count = 0;
  /* Runs are bounded because simplifying one can take quadratic time. */
  uint32_t count = t->dense.count;
  for (uint32_t first = 0; first < count; first += LONGEST_RUN)
    simplify(t, first, count - first < LONGEST_RUN ? count : first + LONGEST_RUN);
  if (t->kept.count >= 3) add_with_corners(outline, t);
}

bool ld_outline_make(const ld_matte *matte, uint32_t max_points, ld_outline *outline) {
  int count = matte->width * matte->height;
  /* Small pictures get enlarged, and large ones seldom are. */
  tracer t = {.matte = matte,
              .visited = LD_NEW(bool, count),
              .tolerance = 0.07f + (float)ld_max(matte->width, matte->height) / 16000};
  *outline = (ld_outline){0};
  for (int cell = 1; cell < count && outline->points.count <= max_points; cell++)
    if (matte->coverage[cell] >= HALF && matte->coverage[cell - 1] < HALF && !t.visited[cell])
      add_loop(&t, cell, outline);
  free(t.visited);
  free(t.dense.items);
  free(t.kept.items);
  return outline->points.count <= max_points;
}

void ld_outline_destroy(ld_outline *outline) {
  free(outline->points.items);
  free(outline->loop_ends.items);
  *outline = (ld_outline){0};
}
