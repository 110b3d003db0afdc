#include "geometry/polygon.h"

/* The corners that are left form a ring. Only a reflex one can lie in an ear, so those are kept in
 * a tree of boxes, in the ring's own order: corners that are near in it are near in space. */
typedef struct {
  vec2s *points;
  uint32_t *before, *after;
  ld_box *boxes; /* Node n has the children 2n and 2n + 1, and corner i is node `leaves` + i. */
  uint32_t leaves;
} polygon;

/* Positive for a left turn. */
static float turn(vec2s a, vec2s b, vec2s c) {
  return glms_vec2_cross(glms_vec2_sub(b, a), glms_vec2_sub(c, a));
}

static bool is_convex_at(const polygon *shape, uint32_t i) {
  return turn(shape->points[shape->before[i]], shape->points[i], shape->points[shape->after[i]]) >
         0;
}

static void set_leaf(polygon *shape, uint32_t corner, bool reflex) {
  uint32_t node = shape->leaves + corner;
  vec3s point = ld_vec3(shape->points[corner].x, shape->points[corner].y, 0);
  shape->boxes[node] = reflex ? (ld_box){point, point} : LD_EMPTY_BOX;
  while (node /= 2) {
    const ld_box *children = &shape->boxes[(size_t)node * 2];
    shape->boxes[node] = (ld_box){glms_vec3_minv(children[0].min, children[1].min),
                                  glms_vec3_maxv(children[0].max, children[1].max)};
  }
}

/* Whether a reflex corner under this node lies in the triangle. */
static bool blocks(const polygon *shape, uint32_t node, const vec2s triangle[3]) {
  ld_box box = shape->boxes[node];
  vec2s low = glms_vec2_minv(triangle[0], glms_vec2_minv(triangle[1], triangle[2]));
  vec2s high = glms_vec2_maxv(triangle[0], glms_vec2_maxv(triangle[1], triangle[2]));
  if (box.min.x > high.x || box.min.y > high.y || box.max.x < low.x || box.max.y < low.y)
    return false;
  for (int k = 0; k < 3; k++) {
    vec2s a = triangle[k], b = triangle[(k + 1) % 3];
    vec2s innermost = {{b.y < a.y ? box.max.x : box.min.x, b.x > a.x ? box.max.y : box.min.y}};
    /* A slit passes through its two ends twice. */
    if (turn(a, b, innermost) < 0 || (node >= shape->leaves && glms_vec2_eqv(a, innermost)))
      return false;
  }
  return node >= shape->leaves || blocks(shape, 2 * node, triangle) ||
         blocks(shape, 2 * node + 1, triangle);
}

static bool is_ear(const polygon *shape, uint32_t i) {
  const vec2s triangle[] = {shape->points[shape->before[i]], shape->points[i],
                            shape->points[shape->after[i]]};
  return is_convex_at(shape, i) && !blocks(shape, 1, triangle);
}

/* Only a clipped ear's neighbours can become ears. They wait at the back of the queue, which keeps
 * the triangles stout. Returns a corner of what is left: a triangle, unless it crosses itself. */
static uint32_t clip_ears(ld_mesh *mesh, polygon *shape, const uint32_t *corners, uint32_t count) {
  uint32_t *queue = LD_NEW(uint32_t, 3 * (size_t)count), *place = LD_NEW(uint32_t, count);
  uint32_t end = count, survivor = 0;
  for (uint32_t i = 0; i < count; i++) queue[i] = place[i] = i;
  for (uint32_t next = 0; next < end && count > 3; next++) {
    uint32_t tip = queue[next];
    if (place[tip] != next || !is_ear(shape, tip)) continue;
    const uint32_t sides[] = {shape->before[tip], shape->after[tip]};
    ld_mesh_add_triangle(mesh, corners[sides[0]], corners[tip], corners[sides[1]]);
    shape->after[sides[0]] = survivor = sides[1];
    shape->before[sides[1]] = sides[0];
    count--;
    for (int k = 0; k < 2; k++) {
      set_leaf(shape, sides[k], !is_convex_at(shape, sides[k]));
      queue[place[sides[k]] = end++] = sides[k];
    }
  }
  free(queue);
  free(place);
  return survivor;
}

/* Seen along the axis that it faces most, from the side on which it runs anticlockwise. */
static void project(const ld_mesh *mesh, const uint32_t *corners, uint32_t count, vec2s *points) {
  const ld_vertex *vertices = mesh->vertices.items;
  vec3s normal = ld_vec3(0, 0, 0);
  for (uint32_t i = 2; i < count; i++)
    normal = glms_vec3_add(normal, ld_area_normal(vertices[corners[0]].position,
                                                  vertices[corners[i - 1]].position,
                                                  vertices[corners[i]].position));
  int axis = fabsf(normal.x) > fabsf(normal.y) ? 0 : 1;
  if (fabsf(normal.z) >= fabsf(normal.raw[axis])) axis = 2;
  int x = (axis + (normal.raw[axis] < 0 ? 2 : 1)) % 3, y = 3 - axis - x;
  for (uint32_t i = 0; i < count; i++)
    points[i] =
        (vec2s){{vertices[corners[i]].position.raw[x], vertices[corners[i]].position.raw[y]}};
}

static void add_concave(ld_mesh *mesh, vec2s *points, const uint32_t *corners, uint32_t count) {
  polygon shape = {points, LD_NEW(uint32_t, count), LD_NEW(uint32_t, count), .leaves = 1};
  while (shape.leaves < count) shape.leaves *= 2;
  shape.boxes = LD_NEW(ld_box, 2 * (size_t)shape.leaves);
  for (uint32_t i = 0; i < 2 * shape.leaves; i++) shape.boxes[i] = LD_EMPTY_BOX;
  for (uint32_t i = 0; i < count; i++) {
    shape.before[i] = (i + count - 1) % count;
    shape.after[i] = (i + 1) % count;
    if (!is_convex_at(&shape, i)) set_leaf(&shape, i, true);
  }
  uint32_t first = clip_ears(mesh, &shape, corners, count);
  for (uint32_t i = shape.after[first]; shape.after[i] != first; i = shape.after[i])
    ld_mesh_add_triangle(mesh, corners[first], corners[i], corners[shape.after[i]]);
  free(shape.before);
  free(shape.after);
  free(shape.boxes);
}

void ld_mesh_add_polygon(ld_mesh *mesh, const uint32_t *corners, uint32_t count) {
  vec2s *points = count > 3 ? LD_NEW(vec2s, count) : NULL;
  bool convex = true;
  if (points) project(mesh, corners, count, points);
  for (uint32_t i = 0; points && i < count; i++)
    convex &= turn(points[i], points[(i + 1) % count], points[(i + 2) % count]) > 0;
  if (!convex) add_concave(mesh, points, corners, count);
  for (uint32_t i = 2; convex && i < count; i++)
    ld_mesh_add_triangle(mesh, corners[0], corners[i - 1], corners[i]);
  free(points);
}
