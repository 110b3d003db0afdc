#include "geometry/logo.h"

#include <string.h>

ld_logo *ld_logo_make(const ld_mesh *mesh, ld_logo_info stored, uint32_t flags) {
  ld_bvh bvh = ld_bvh_make(mesh);
  ld_logo header = {.stored = stored,
                    .bounds = ld_mesh_bounds(mesh),
                    .flags = flags,
                    .vertex_count = mesh->vertices.count,
                    .triangle_count = ld_mesh_triangle_count(mesh),
                    .part_count = mesh->parts.count,
                    .node_count = bvh.nodes.count};
  const struct {
    const void *data;
    size_t size;
  } sections[] = {
      {&header, sizeof header},
      {mesh->vertices.items, header.vertex_count * sizeof(ld_vertex)},
      {mesh->indices.items, mesh->indices.count * sizeof(uint32_t)},
      {mesh->parts.items, header.part_count * sizeof(ld_part)},
      {bvh.nodes.items, header.node_count * sizeof(ld_bvh_node)},
      {bvh.order, header.triangle_count * sizeof(uint32_t)},
  };
  for (size_t i = 0; i < LD_COUNT_OF(sections); i++) header.size += (uint32_t)sections[i].size;

  ld_logo *logo = ld_alloc(header.size, 1);
  char *cursor = (char *)logo;
  for (size_t i = 0; i < LD_COUNT_OF(sections); i++) {
    memcpy(cursor, sections[i].data, sections[i].size);
    cursor += sections[i].size;
  }
  ld_bvh_destroy(&bvh);
  return logo;
}
