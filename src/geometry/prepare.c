#include "geometry/prepare.h"

#include "geometry/directions.h"
#include "geometry/refine.h"

static const float LONGEST_EDGE = 0.125f;
static const float THIN_RATIO = 0.15f, LYING = 0.6f;
/* Positions snap to a grid this fine, which welds the seams that rounding had opened. */
static const float WELD_GRID = 65536;
enum { REFINE_BUDGET = 90000 };

bool ld_is_thin(ld_box box) {
  vec3s size = ld_box_size(box);
  return size.z <= THIN_RATIO * glm_max(size.x, size.y);
}

mat3s ld_upright(vec3s size, bool z_is_up) {
  /* A logo to print lies on the bed, face up. */
  if (z_is_up && size.z <= LYING * glm_min(size.x, size.y)) return glms_mat3_identity();
  if (z_is_up) return glms_mat3_mul(ld_upright(ld_vec3(size.x, size.z, size.y), false), LD_Z_TO_Y);
  /* One that was modelled with z up arrives lying on the floor, and would be seen edge-on. */
  float edge_on = THIN_RATIO * 2;
  bool deep = size.z > THIN_RATIO * glm_max(size.x, size.y) || size.z > 4 * glm_min(size.x, size.y);
  if (deep && size.y < edge_on * size.z && size.y < THIN_RATIO * size.x)
    return (mat3s){{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}};
  if (deep && size.x < THIN_RATIO * size.z && size.x < edge_on * size.y)
    return (mat3s){{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}};
  return glms_mat3_identity();
}

void ld_turn_mesh(ld_mesh *mesh, mat3s turn) {
  for (uint32_t i = 0; i < mesh->vertices.count; i++) {
    ld_vertex *vertex = &mesh->vertices.items[i];
    vertex->position = glms_vec3_adds(glms_mat3_mulv(turn, vertex->position), 0);
    ld_vertex_set_normal(vertex, glms_mat3_mulv(turn, vertex->direction));
  }
}

void ld_fit_mesh(ld_mesh *mesh) {
  ld_box box = ld_mesh_bounds(mesh);
  vec3s centre = ld_box_centre(box), size = ld_box_size(box);
  /* Dividing by the longest side first keeps the squares of tiny sizes from vanishing. */
  float side = glms_vec3_max(size);
  float scale = LD_LOGO_DIAGONAL / glms_vec3_norm(glms_vec3_divs(size, side));
  for (uint32_t i = 0; i < mesh->vertices.count; i++) {
    ld_vertex *vertex = &mesh->vertices.items[i];
    vec3s p = glms_vec3_divs(glms_vec3_sub(vertex->position, centre), side);
    for (int k = 0; k < 3; k++)
      vertex->position.raw[k] = rintf(p.raw[k] * scale * WELD_GRID) / WELD_GRID + 0;
  }
}

void ld_prepare(ld_mesh *mesh) {
  for (uint32_t i = 0; i < mesh->vertices.count; i++)
    mesh->vertices.items[i].direction = ld_vec3(0, 0, 0);
  ld_mesh_forget_vertices(mesh);
  ld_refine(mesh, LONGEST_EDGE, REFINE_BUDGET);
  ld_mesh_forget_vertices(mesh);
  ld_fill_directions(mesh);
}
