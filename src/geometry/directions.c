#include "geometry/directions.h"

uint32_t *ld_weld(const ld_mesh *mesh) {
  uint32_t *first = LD_NEW(uint32_t, mesh->vertices.count);
  ld_vertex_set positions = {.key_size = sizeof(vec3s), .slot_count = 1024};
  while (positions.slot_count < mesh->vertices.count * 2) positions.slot_count *= 2;
  positions.slots = LD_NEW(uint32_t, positions.slot_count);
  for (uint32_t i = 0; i < mesh->vertices.count; i++)
    first[i] = ld_vertex_set_add(&positions, mesh->vertices.items, i);
  free(positions.slots);
  return first;
}

/* Exporters that mirror a model often leave it inside out, and it would shrink, not swell. */
static bool is_inside_out(const ld_mesh *mesh, vec3s centre) {
  double volume = 0, unsigned_volume = 0;
  vec3s opening = {0};
  float area = 0;
  for (uint32_t i = 0; i < mesh->indices.count; i += 3) {
    vec3s corner = ld_mesh_corner(mesh, i);
    vec3s normal = ld_area_normal(corner, ld_mesh_corner(mesh, i + 1), ld_mesh_corner(mesh, i + 2));
    float cone = glms_vec3_dot(normal, glms_vec3_sub(corner, centre));
    volume += cone;
    unsigned_volume += fabsf(cone);
    opening = glms_vec3_add(opening, normal);
    area += glms_vec3_norm(normal);
  }
  bool closed = glms_vec3_norm(opening) < 0.01f * area;
  return closed && volume < -0.01 * unsigned_volume;
}

void ld_fill_directions(ld_mesh *mesh) {
  uint32_t *first = ld_weld(mesh);
  vec3s *sums = LD_NEW(vec3s, mesh->vertices.count);
  for (uint32_t i = 0; i < mesh->indices.count; i += 3) {
    vec3s p[3] = {ld_mesh_corner(mesh, i), ld_mesh_corner(mesh, i + 1),
                  ld_mesh_corner(mesh, i + 2)};
    vec3s normal = ld_area_normal(p[0], p[1], p[2]);
    float twice_area = glms_vec3_norm(normal);
    normal = ld_unit(normal);
    for (int k = 0; k < 3; k++) {
      vec3s next = glms_vec3_sub(p[(k + 1) % 3], p[k]);
      vec3s previous = glms_vec3_sub(p[(k + 2) % 3], p[k]);
      float angle = atan2f(twice_area, glms_vec3_dot(next, previous));
      vec3s *sum = &sums[first[mesh->indices.items[i + k]]];
      *sum = glms_vec3_muladds(normal, angle, *sum);
    }
  }

  float outward = is_inside_out(mesh, ld_box_centre(ld_mesh_bounds(mesh))) ? -1 : 1;
  for (uint32_t i = 0; i < mesh->vertices.count; i++) {
    vec3s *direction = &mesh->vertices.items[i].direction;
    if (glms_vec3_norm2(*direction) > 0) continue;
    /* The two sides of a doubled sheet cancel, and what is left points nowhere. */
    bool cancelled = glms_vec3_norm2(sums[first[i]]) < 1e-6f;
    *direction = cancelled ? ld_vec3(0, 0, 1) : glms_vec3_scale(ld_unit(sums[first[i]]), outward);
  }
  free(sums);
  free(first);
}
