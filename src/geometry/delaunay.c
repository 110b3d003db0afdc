#include "geometry/delaunay.h"

static uint32_t previous_edge(uint32_t edge) { return ld_next_edge(ld_next_edge(edge)); }
static uint32_t origin(const ld_delaunay *mesh, uint32_t edge) {
  return mesh->edges.items[edge].origin;
}
static uint32_t twin(const ld_delaunay *mesh, uint32_t edge) {
  return mesh->edges.items[edge].twin;
}
static uint32_t target(const ld_delaunay *mesh, uint32_t edge) {
  return origin(mesh, ld_next_edge(edge));
}
static uint32_t apex(const ld_delaunay *mesh, uint32_t edge) {
  return origin(mesh, previous_edge(edge));
}

/* The next half-edge anticlockwise from the same point. */
static uint32_t rotate(const ld_delaunay *mesh, uint32_t edge) {
  return twin(mesh, previous_edge(edge));
}

/* Twice the area of a triangle: positive if `c` is to the left of the line from `a` to `b`. */
static int64_t side(const ld_delaunay *mesh, uint32_t a, uint32_t b, uint32_t c) {
  const ld_grid_point *p = mesh->points.items;
  return (int64_t)(p[b].x - p[a].x) * (p[c].y - p[a].y) -
         (int64_t)(p[b].y - p[a].y) * (p[c].x - p[a].x);
}

static double distance2(const ld_delaunay *mesh, uint32_t a, uint32_t b) {
  const ld_grid_point *p = mesh->points.items;
  double x = p[a].x - p[b].x, y = p[a].y - p[b].y;
  return x * x + y * y;
}

/* Whether `d` is inside the circle through the others. Rounding here only costs a little shape. */
static bool in_circle(const ld_delaunay *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  return distance2(mesh, a, d) * (double)side(mesh, d, b, c) +
             distance2(mesh, b, d) * (double)side(mesh, d, c, a) +
             distance2(mesh, c, d) * (double)side(mesh, d, a, b) >
         0;
}

static void put(ld_delaunay *mesh, uint32_t edge, ld_half_edge value) {
  mesh->edges.items[edge] = value;
  mesh->leaving.items[value.origin] = edge;
  if (value.twin != LD_NO_EDGE) mesh->edges.items[value.twin].twin = edge;
}

static void toggle_rim(ld_delaunay *mesh, uint32_t edge) {
  ld_half_edge *edges = mesh->edges.items;
  edges[edge].rim = !edges[edge].rim;
  if (edges[edge].twin != LD_NO_EDGE) edges[edges[edge].twin].rim = edges[edge].rim;
}

static bool can_flip(const ld_delaunay *mesh, uint32_t edge) {
  uint32_t near = apex(mesh, edge), far = apex(mesh, twin(mesh, edge));
  return side(mesh, near, far, target(mesh, edge)) > 0 &&
         side(mesh, far, near, origin(mesh, edge)) > 0;
}

/* Swaps an edge for the other diagonal of its two triangles. It then starts at its old apex. */
static void flip(ld_delaunay *mesh, uint32_t edge) {
  uint32_t other = twin(mesh, edge);
  const ld_half_edge *edges = mesh->edges.items;
  ld_half_edge near_in = edges[ld_next_edge(edge)], near_out = edges[previous_edge(edge)];
  ld_half_edge far_in = edges[ld_next_edge(other)], far_out = edges[previous_edge(other)];
  put(mesh, edge, (ld_half_edge){near_out.origin, other, false});
  put(mesh, ld_next_edge(edge), far_out);
  put(mesh, previous_edge(edge), near_in);
  put(mesh, other, (ld_half_edge){far_out.origin, edge, false});
  put(mesh, ld_next_edge(other), near_out);
  put(mesh, previous_edge(other), far_in);
}

ld_delaunay ld_delaunay_make(int32_t extent) {
  const ld_grid_point corners[] = {
      {-extent, -extent}, {extent, -extent}, {extent, extent}, {-extent, extent}};
  const ld_half_edge edges[] = {{0, LD_NO_EDGE, false}, {1, LD_NO_EDGE, false},
                                {2, 3, false},          {0, 2, false},
                                {2, LD_NO_EDGE, false}, {3, LD_NO_EDGE, false}};
  ld_delaunay mesh = {0};
  for (size_t i = 0; i < LD_COUNT_OF(corners); i++) {
    LD_PUSH(mesh.points, corners[i]);
    LD_PUSH(mesh.leaving, 0);
  }
  for (size_t i = 0; i < LD_COUNT_OF(edges); i++) LD_PUSH(mesh.edges, edges[i]);
  return mesh;
}

void ld_delaunay_destroy(ld_delaunay *mesh) {
  free(mesh->points.items);
  free(mesh->edges.items);
  free(mesh->leaving.items);
  free(mesh->scratch.items);
  *mesh = (ld_delaunay){0};
}

/* Walks from the last point to the triangle that holds this one. A fixed order of exits could
 * circle for ever, so it varies (Devillers, Pion and Teillaud, 2002). */
static uint32_t locate(const ld_delaunay *mesh, uint32_t point) {
  uint32_t edge = mesh->leaving.items[point - 1], dice = point;
  for (int checked = 0; checked < 3;) {
    if (side(mesh, origin(mesh, edge), target(mesh, edge), point) >= 0) {
      edge = ld_next_edge(edge);
      checked++;
      continue;
    }
    dice = dice * 1664525u + 1013904223u;
    edge = dice >> 31 ? ld_next_edge(twin(mesh, edge)) : previous_edge(twin(mesh, edge));
    checked = 0;
  }
  return edge - edge % 3;
}

/* Flips the edges opposite a new point, listed in `scratch`, until all are Delaunay. */
static void legalise(ld_delaunay *mesh, uint32_t point) {
  while (mesh->scratch.count) {
    uint32_t edge = mesh->scratch.items[--mesh->scratch.count], other = twin(mesh, edge);
    if (other == LD_NO_EDGE) continue;
    uint32_t a = origin(mesh, edge), b = target(mesh, edge);
    bool on_edge = side(mesh, a, b, point) == 0;
    if (!on_edge && !(in_circle(mesh, a, b, point, apex(mesh, other)) && can_flip(mesh, edge)))
      continue;
    flip(mesh, edge);
    LD_PUSH(mesh->scratch, ld_next_edge(edge));
    LD_PUSH(mesh->scratch, previous_edge(other));
  }
}

uint32_t ld_delaunay_add_point(ld_delaunay *mesh, ld_grid_point place) {
  uint32_t point = mesh->points.count;
  LD_PUSH(mesh->points, place);
  uint32_t home = locate(mesh, point);
  for (uint32_t edge = home; edge < home + 3; edge++)
    if (distance2(mesh, origin(mesh, edge), point) == 0) {
      mesh->points.count--;
      return origin(mesh, edge);
    }

  const ld_half_edge *old = &mesh->edges.items[home];
  const ld_half_edge outer[3] = {old[0], old[1], old[2]};
  const uint32_t fan[3] = {home, mesh->edges.count, mesh->edges.count + 3};
  LD_PUSH(mesh->leaving, 0);
  for (int i = 0; i < 6; i++) LD_PUSH(mesh->edges, (ld_half_edge){0});
  for (int k = 0; k < 3; k++) {
    put(mesh, fan[k], outer[k]);
    put(mesh, fan[k] + 1, (ld_half_edge){outer[(k + 1) % 3].origin, fan[(k + 1) % 3] + 2, false});
    put(mesh, fan[k] + 2, (ld_half_edge){point, fan[(k + 2) % 3] + 1, false});
    LD_PUSH(mesh->scratch, fan[k]);
  }
  legalise(mesh, point);
  return point;
}

static uint32_t find_edge(const ld_delaunay *mesh, uint32_t from, uint32_t to) {
  /* The square's four corners have no full circle of edges to turn through. */
  bool backwards = from < 4;
  uint32_t edge = mesh->leaving.items[backwards ? to : from];
  while (target(mesh, edge) != (backwards ? from : to)) edge = rotate(mesh, edge);
  return backwards ? twin(mesh, edge) : edge;
}

/* Lists in `scratch`, as pairs of points, the edges in the way from one point toward another.
 * Returns the first point that the line meets. */
static uint32_t list_crossings(ld_delaunay *mesh, uint32_t from, uint32_t to) {
  uint32_t edge = mesh->leaving.items[from];
  while (side(mesh, from, to, target(mesh, edge)) > 0 ||
         side(mesh, from, to, apex(mesh, edge)) <= 0)
    edge = rotate(mesh, edge);
  if (side(mesh, from, to, target(mesh, edge)) == 0) return target(mesh, edge);
  for (edge = ld_next_edge(edge);;) {
    LD_PUSH(mesh->scratch, origin(mesh, edge));
    LD_PUSH(mesh->scratch, target(mesh, edge));
    edge = twin(mesh, edge);
    int64_t turn = side(mesh, from, to, apex(mesh, edge));
    if (turn == 0) return apex(mesh, edge);
    edge = turn > 0 ? ld_next_edge(edge) : previous_edge(edge);
  }
}

/* Sends a rim around the thinner of its two triangles, so that its edge is free to go. */
static void bend_rim(ld_delaunay *mesh, uint32_t edge) {
  uint32_t a = origin(mesh, edge), b = target(mesh, edge), other = twin(mesh, edge);
  if (side(mesh, b, a, apex(mesh, other)) < side(mesh, a, b, apex(mesh, edge))) edge = other;
  for (int k = 0; k < 3; k++, edge = ld_next_edge(edge)) toggle_rim(mesh, edge);
}

static void flip_crossings_away(ld_delaunay *mesh, uint32_t from, uint32_t to) {
  ld_index_list *crossings = &mesh->scratch;
  while (crossings->count) {
    uint32_t left = 0;
    for (uint32_t i = 0; i < crossings->count; i += 2) {
      uint32_t edge = find_edge(mesh, crossings->items[i], crossings->items[i + 1]);
      if (can_flip(mesh, edge)) {
        if (mesh->edges.items[edge].rim) bend_rim(mesh, edge);
        flip(mesh, edge);
      }
      uint32_t a = origin(mesh, edge), b = target(mesh, edge);
      if ((double)side(mesh, from, to, a) * (double)side(mesh, from, to, b) >= 0) continue;
      crossings->items[left++] = a;
      crossings->items[left++] = b;
    }
    crossings->count = left;
  }
}

void ld_delaunay_add_rim(ld_delaunay *mesh, uint32_t from, uint32_t to) {
  while (from != to) {
    uint32_t reached = list_crossings(mesh, from, to);
    flip_crossings_away(mesh, from, reached);
    toggle_rim(mesh, find_edge(mesh, from, reached));
    from = reached;
  }
}

bool *ld_delaunay_find_inside(ld_delaunay *mesh) {
  uint32_t count = mesh->edges.count / 3;
  bool *inside = LD_NEW(bool, count), *seen = LD_NEW(bool, count);
  uint32_t start = 0;
  while (twin(mesh, start) != LD_NO_EDGE) start++;
  inside[start / 3] = mesh->edges.items[start].rim;
  seen[start / 3] = true;
  LD_PUSH(mesh->scratch, start / 3);
  while (mesh->scratch.count) {
    uint32_t triangle = mesh->scratch.items[--mesh->scratch.count];
    for (uint32_t k = 0; k < 3; k++) {
      ld_half_edge edge = mesh->edges.items[triangle * 3 + k];
      if (edge.twin == LD_NO_EDGE || seen[edge.twin / 3]) continue;
      seen[edge.twin / 3] = true;
      inside[edge.twin / 3] = inside[triangle] != edge.rim;
      LD_PUSH(mesh->scratch, edge.twin / 3);
    }
  }
  free(seen);
  return inside;
}
