#include "geometry/logo.h"

#include <string.h>

ld_logo_info ld_logo_info_of(const ld_mesh *mesh) {
  ld_box bounds = ld_mesh_bounds(mesh);
  ld_logo_info info = {.triangles = ld_mesh_triangle_count(mesh)};
  glm_vec3_copy(bounds.min.raw, info.min);
  glm_vec3_copy(bounds.max.raw, info.max);
  return info;
}

static void measure(const ld_mesh *mesh, ld_logo *logo) {
  float longest = 0;
  double area = 0;
  for (uint32_t i = 0; i < mesh->indices.count; i += 3) {
    vec3s p[3] = {ld_mesh_corner(mesh, i), ld_mesh_corner(mesh, i + 1),
                  ld_mesh_corner(mesh, i + 2)};
    for (int k = 0; k < 3; k++)
      longest = glm_max(longest, glms_vec3_distance2(p[k], p[(k + 1) % 3]));
    area += ld_smoking_area(logo, ld_area_normal(p[0], p[1], p[2]));
  }
  logo->longest_edge = sqrtf(longest);
  logo->area = (float)area;
}

uint32_t ld_logo_mesh_size(const ld_logo *header) {
  return (uint32_t)(sizeof *header + header->vertex_count * sizeof(ld_vertex) +
                    header->part_count * sizeof(ld_part) +
                    header->node_count * sizeof(ld_bvh_node) +
                    header->triangle_count * sizeof(uint32_t[3 + 1]));
}

#define COPY(section, items, count) memcpy((void *)(section), items, (count) * sizeof *(section))

ld_logo *ld_logo_make(const ld_mesh *mesh, ld_logo_info stored, uint32_t flags) {
  ld_bvh bvh = ld_bvh_make(mesh);
  ld_logo header = {.info = stored,
                    .bounds = ld_mesh_bounds(mesh),
                    .flags = flags,
                    .vertex_count = mesh->vertices.count,
                    .triangle_count = ld_mesh_triangle_count(mesh),
                    .part_count = mesh->parts.count,
                    .node_count = bvh.nodes.count};
  measure(mesh, &header);
  header.info.size = ld_logo_mesh_size(&header);

  ld_logo *logo = memcpy(ld_alloc(header.info.size, 1), &header, sizeof header);
  COPY(ld_logo_vertices(logo), mesh->vertices.items, header.vertex_count);
  COPY(ld_logo_indices(logo), mesh->indices.items, mesh->indices.count);
  COPY(ld_logo_parts(logo), mesh->parts.items, header.part_count);
  COPY(ld_logo_nodes(logo), bvh.nodes.items, header.node_count);
  COPY(ld_logo_leaf_order(logo), bvh.order, header.triangle_count);
  ld_bvh_destroy(&bvh);
  return logo;
}

void ld_logo_add_image(ld_logo **logo, ld_image image) {
  const int sides[2] = {image.pixels ? image.width : 0, image.height};
  size_t start = (*logo)->info.size, size = (size_t)sides[0] * (size_t)sides[1] * sizeof(ld_pixel);
  /* In a few large steps, or many images would move the logo as many times. */
  size_t needed = start + sizeof sides + size, step = 1;
  while (step * 8 < needed) step *= 2;
  *logo = ld_resize(*logo, (needed + step - 1) / step * step);
  memcpy((char *)*logo + start, sides, sizeof sides);
  if (size) memcpy((char *)*logo + start + sizeof sides, image.pixels, size);
  (*logo)->info.size += (uint32_t)(sizeof sides + size);
  (*logo)->image_count++;
}

ld_image ld_logo_image(const ld_logo *logo, uint32_t number) {
  _Static_assert(sizeof(ld_pixel) == sizeof(int), "an image is stepped over in ints");
  if (number == 0 || number > logo->image_count) return (ld_image){0};
  const int *sides = (const int *)(ld_logo_leaf_order(logo) + logo->triangle_count);
  while (--number) sides += 2 + (size_t)sides[0] * (size_t)sides[1];
  return (ld_image){sides[0] ? (ld_pixel *)(sides + 2) : NULL, sides[0], sides[1]};
}

const ld_logo_info *ld_logo_describe(const ld_logo *logo) { return &logo->info; }
void ld_logo_destroy(ld_logo *logo) { free(logo); }
