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

static uint32_t scramble(uint32_t value) {
  value = (value ^ value >> 16) * 0x85ebca6bu;
  return (value ^ value >> 13) * 0xc2b2ae35u;
}

static bool is_watertight(const ld_mesh *mesh, const uint32_t *first) {
  uint32_t unmatched = 0; /* Each edge adds a hash that its opposite takes away. */
  for (uint32_t i = 0; i < mesh->indices.count; i += 3)
    for (uint32_t k = 0; k < 3; k++) {
      uint32_t from = first[mesh->indices.items[i + k]];
      uint32_t to = first[mesh->indices.items[i + (k + 1) % 3]];
      unmatched += scramble(scramble(from) + to) - scramble(scramble(to) + from);
    }
  return !unmatched;
}

/* A connected piece of a mesh, in a union-find forest over its vertices. */
typedef struct {
  uint32_t parent;
  float volume, unsigned_volume;
} shell;

static uint32_t root_of(shell *shells, uint32_t vertex) {
  while (shells[vertex].parent != vertex)
    vertex = shells[vertex].parent = shells[shells[vertex].parent].parent;
  return vertex;
}

/* One for each vertex. Only roots have a volume. The caller frees them. */
static shell *find_shells(const ld_mesh *mesh, const uint32_t *first) {
  const uint32_t *corners = mesh->indices.items;
  shell *shells = LD_NEW(shell, mesh->vertices.count);
  for (uint32_t i = 0; i < mesh->vertices.count; i++) shells[i].parent = first[i];
  for (uint32_t i = 0; i < mesh->indices.count; i++) {
    uint32_t one = root_of(shells, corners[i]), other = root_of(shells, corners[i - i % 3]);
    shells[one].parent = other;
  }
  for (uint32_t i = 0; i < mesh->indices.count; i += 3) {
    uint32_t root = root_of(shells, corners[i]);
    vec3s corner = ld_mesh_corner(mesh, i);
    vec3s normal = ld_area_normal(corner, ld_mesh_corner(mesh, i + 1), ld_mesh_corner(mesh, i + 2));
    float cone = glms_vec3_dot(normal, glms_vec3_sub(corner, mesh->vertices.items[root].position));
    shells[root].volume += cone;
    shells[root].unsigned_volume += fabsf(cone);
  }
  return shells;
}

static int sign_of(shell piece) {
  if (!(fabsf(piece.volume) > 0.01f * piece.unsigned_volume)) return 0;
  return piece.volume > 0 ? 1 : -1;
}

static bool has_one_sided_part(const ld_mesh *mesh) {
  for (uint32_t i = 0; i < mesh->parts.count; i++)
    if (mesh->parts.items[i].material.flags & LD_BASE_ONE_SIDED) return true;
  return false;
}

/* 1 if the mesh is closed, -1 if it is closed and inside out, and 0 if it has no inside. One-sided
 * shells that face both ways are meant so: an inside-out one around the rest draws its outline. */
static int orientation_of(const ld_mesh *mesh, const uint32_t *first) {
  if (!is_watertight(mesh, first)) return 0;
  shell *shells = find_shells(mesh, first), all = {0};
  bool outward = false, inward = false;
  for (uint32_t i = 0; i < mesh->vertices.count; i++) {
    outward |= sign_of(shells[i]) > 0;
    inward |= sign_of(shells[i]) < 0;
    all.volume += shells[i].volume;
    all.unsigned_volume += shells[i].unsigned_volume;
  }
  free(shells);
  return outward && inward && has_one_sided_part(mesh) ? 0 : sign_of(all);
}

/* Exporters that mirror a model often leave it inside out, and it would shrink, not swell. */
static void turn_right_side_out(ld_mesh *mesh) {
  for (uint32_t *corners = mesh->indices.items; corners < mesh->indices.items + mesh->indices.count;
       corners += 3) {
    uint32_t second = corners[1];
    corners[1] = corners[2];
    corners[2] = second;
  }
}

void ld_fill_directions(ld_mesh *mesh) {
  uint32_t *first = ld_weld(mesh);
  int orientation = orientation_of(mesh, first);
  mesh->closed = orientation != 0;
  if (orientation < 0) turn_right_side_out(mesh);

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

  for (uint32_t i = 0; i < mesh->vertices.count; i++) {
    vec3s *direction = &mesh->vertices.items[i].direction;
    if (glms_vec3_norm2(*direction) > 0) continue;
    /* The two sides of a doubled sheet cancel, and what is left points nowhere. */
    bool cancelled = glms_vec3_norm2(sums[first[i]]) < 1e-6f;
    *direction = cancelled ? ld_vec3(0, 0, 1) : ld_unit(sums[first[i]]);
  }
  free(sums);
  free(first);
}
