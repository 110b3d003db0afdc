#include "geometry/refine.h"

/* The corner that the longest edge starts from, or -1 if all are short enough. */
static int edge_to_split(const vec3s p[3], float limit) {
  int edge = -1;
  float longest = limit * limit;
  for (int k = 0; k < 3; k++) {
    float length = glms_vec3_distance2(p[k], p[(k + 1) % 3]);
    if (length > longest) {
      longest = length;
      edge = k;
    }
  }
  return edge;
}

/* A dry run of split(), which stops once the budget is overdrawn. */
static void spend(const vec3s p[3], float limit, int64_t *budget) {
  int k = edge_to_split(p, limit);
  if (k < 0 || --*budget < 0) return;
  vec3s a = p[k], b = p[(k + 1) % 3], c = p[(k + 2) % 3];
  vec3s middle = glms_vec3_center(a, b);
  spend((vec3s[]){a, middle, c}, limit, budget);
  spend((vec3s[]){middle, b, c}, limit, budget);
}

static int64_t budget_left(const ld_mesh *mesh, float limit, int64_t budget) {
  for (uint32_t i = 0; i < mesh->indices.count && budget >= 0; i += 3)
    spend((vec3s[]){ld_mesh_corner(mesh, i), ld_mesh_corner(mesh, i + 1),
                    ld_mesh_corner(mesh, i + 2)},
          limit, &budget);
  return budget;
}

static void split(ld_mesh *mesh, const uint32_t corners[3], float limit) {
  const ld_vertex *v = mesh->vertices.items;
  int k = edge_to_split(
      (vec3s[]){v[corners[0]].position, v[corners[1]].position, v[corners[2]].position}, limit);
  if (k < 0) {
    ld_mesh_add_triangle(mesh, corners[0], corners[1], corners[2]);
    return;
  }
  uint32_t a = corners[k], b = corners[(k + 1) % 3], c = corners[(k + 2) % 3];
  uint32_t middle = ld_mesh_add_vertex(mesh, ld_vertex_mix(&v[a], &v[b], 0.5f));
  split(mesh, (uint32_t[]){a, middle, c}, limit);
  split(mesh, (uint32_t[]){middle, b, c}, limit);
}

void ld_refine(ld_mesh *mesh, float longest, uint32_t budget) {
  int64_t left;
  while ((left = budget_left(mesh, longest, budget)) < 0) longest *= 1.3f;
  if (left == budget) return;

  ld_index_list coarse = mesh->indices;
  mesh->indices = (ld_index_list){0};
  size_t triangle = 0;
  for (uint32_t i = 0; i < mesh->parts.count; i++) {
    ld_part *part = &mesh->parts.items[i];
    for (; triangle < part->end; triangle++) split(mesh, &coarse.items[triangle * 3], longest);
    part->end = ld_mesh_triangle_count(mesh);
  }
  free(coarse.items);
}
