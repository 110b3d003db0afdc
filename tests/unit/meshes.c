#include "meshes.h"

#include "check.h"
#include "geometry/prepare.h"

#include <string.h>

ld_mesh make_box(vec3s half) {
  static const int FACES[6][4] = {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7},
                                  {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}};
  ld_box box = {glms_vec3_negate(half), half};
  ld_mesh mesh = {0};
  for (int face = 0; face < 6; face++) {
    const int *corners = FACES[face];
    uint32_t added[4];
    for (int k = 0; k < 4; k++) {
      ld_vertex vertex = ld_vertex_at(ld_box_corner(box, corners[k]));
      ld_vertex_set_normal(&vertex, ld_area_normal(ld_box_corner(box, corners[0]),
                                                   ld_box_corner(box, corners[1]),
                                                   ld_box_corner(box, corners[2])));
      added[k] = ld_mesh_add_vertex(&mesh, vertex);
    }
    ld_mesh_add_triangle(&mesh, added[0], added[1], added[2]);
    ld_mesh_add_triangle(&mesh, added[0], added[2], added[3]);
  }
  ld_mesh_end_part(&mesh, (ld_base_material){0});
  return mesh;
}

ld_mesh make_soup(uint32_t count, float size) {
  ld_mesh mesh = {0};
  for (uint32_t i = 0; i < count; i++) {
    vec3s place = random_point(1);
    for (int k = 0; k < 3; k++) {
      ld_vertex vertex = ld_vertex_at(glms_vec3_add(place, random_point(size / 2)));
      ld_vertex_set_normal(&vertex, random_point(1));
      LD_PUSH(mesh.indices, ld_mesh_add_vertex(&mesh, vertex));
    }
    ld_mesh_end_part(&mesh, (ld_base_material){.flags = i < count / 2 ? 0 : LD_BASE_COLOURED});
  }
  return mesh;
}

ld_logo *finish_logo(ld_mesh mesh, bool prepare) {
  if (prepare) {
    ld_turn_mesh(&mesh, ld_upright(ld_box_size(ld_mesh_bounds(&mesh)), false));
    ld_fit_mesh(&mesh);
    ld_prepare(&mesh);
  }
  ld_logo *logo = ld_logo_make(&mesh, (ld_logo_info){0}, LD_LOGO_FITTED);
  ld_mesh_destroy(&mesh);
  return logo;
}

/* The bytes of a vertex's position and direction, summed up. */
static uint64_t fingerprint(const ld_vertex *vertex) {
  uint32_t words[6];
  memcpy(words, vertex, sizeof words);
  uint64_t hash = 0;
  for (int i = 0; i < 6; i++) {
    hash = (hash ^ words[i]) * 0x9e3779b97f4a7c15u;
    hash ^= hash >> 29;
  }
  return hash;
}

/* An edge and its opposite cancel. Unmatched ones would do so only by a chance of 2^-60 or so. */
bool is_closed(const ld_logo *logo) {
  uint64_t sum = 0;
  for (uint32_t triangle = 0; triangle < logo->triangle_count; triangle++)
    for (uint32_t k = 0; k < 3; k++) {
      uint64_t from = fingerprint(ld_logo_corner(logo, triangle, k));
      uint64_t to = fingerprint(ld_logo_corner(logo, triangle, (k + 1) % 3));
      sum += from * (to >> 7 | 1) - to * (from >> 7 | 1);
    }
  return sum == 0;
}

double volume_of(const ld_logo *logo) {
  double volume = 0;
  for (uint32_t i = 0; i < logo->triangle_count; i++)
    volume += glms_vec3_dot(ld_logo_corner(logo, i, 0)->position,
                            glms_vec3_cross(ld_logo_corner(logo, i, 1)->position,
                                            ld_logo_corner(logo, i, 2)->position));
  return volume / 6;
}
