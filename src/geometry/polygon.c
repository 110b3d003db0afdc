#include "geometry/polygon.h"

#include <string.h>

typedef struct {
  const ld_vertex *vertices;
  uint32_t *corners;
  uint32_t count;
  vec3s normal;
} polygon;

static vec3s point(const polygon *shape, uint32_t i) {
  return shape->vertices[shape->corners[i % shape->count]].position;
}

/* Positive for a left turn. */
static float turn(const polygon *shape, vec3s a, vec3s b, vec3s c) {
  return glms_vec3_dot(ld_area_normal(a, b, c), shape->normal);
}

static bool is_convex(const polygon *shape) {
  for (uint32_t i = 0; i < shape->count; i++)
    if (turn(shape, point(shape, i), point(shape, i + 1), point(shape, i + 2)) <= 0) return false;
  return true;
}

/* Whether the triangle of the three corners from `first` lies inside the polygon. */
static bool is_ear(const polygon *shape, uint32_t first) {
  vec3s a = point(shape, first), b = point(shape, first + 1), c = point(shape, first + 2);
  if (turn(shape, a, b, c) <= 0) return false;
  for (uint32_t i = first + 3; i < first + shape->count; i++) {
    vec3s p = point(shape, i);
    /* A slit passes through its two ends twice. */
    if (glms_vec3_eqv(p, a) || glms_vec3_eqv(p, b) || glms_vec3_eqv(p, c)) continue;
    if (turn(shape, c, a, p) >= 0 && turn(shape, a, b, p) >= 0 && turn(shape, b, c, p) >= 0)
      return false;
  }
  return true;
}

static void clip_ears(ld_mesh *mesh, polygon *shape) {
  uint32_t first = 0;
  bool tangled = false;
  while (shape->count > 3) {
    for (uint32_t tries = 0; !tangled && !is_ear(shape, first); first = (first + 1) % shape->count)
      tangled = ++tries == shape->count; /* It crosses itself, so any triangles will do. */
    uint32_t *corners = shape->corners, tip = (first + 1) % shape->count;
    ld_mesh_add_triangle(mesh, corners[first], corners[tip], corners[(first + 2) % shape->count]);
    shape->count--;
    memmove(&corners[tip], &corners[tip + 1], (shape->count - tip) * sizeof *corners);
    /* Moving on, and not fanning out from one corner, keeps the triangles stout. */
    first = tip % shape->count;
  }
}

void ld_mesh_add_polygon(ld_mesh *mesh, uint32_t *corners, uint32_t count) {
  polygon shape = {mesh->vertices.items, corners, count, {{0, 0, 0}}};
  for (uint32_t i = 2; i < count && count > 3; i++)
    shape.normal = glms_vec3_add(
        shape.normal, ld_area_normal(point(&shape, 0), point(&shape, i - 1), point(&shape, i)));
  shape.normal = ld_unit(shape.normal);
  if (count > 3 && !is_convex(&shape)) clip_ears(mesh, &shape);
  for (uint32_t i = 2; i < shape.count; i++)
    ld_mesh_add_triangle(mesh, corners[0], corners[i - 1], corners[i]);
}
