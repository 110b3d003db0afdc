/* A finished logo: what importers make and scenes draw. It is one block with no pointers in it, so
 * it crosses from the importer's memory to the engine's as plain bytes, and free() releases it.
 * The layout is private to one build, and is never stored. */
#pragma once

#include "geometry/bvh.h"
#include "geometry/mesh.h"
#include "logo_dissolve.h"

typedef enum {
  LD_LOGO_FITTED = 1,   /* Centred and scaled; otherwise as stored. */
  LD_LOGO_THIN = 2,     /* Looks best unlit. */
  LD_LOGO_HAS_UVS = 4,  /* The file's author laid them out. */
  LD_LOGO_PICTURE = 8,  /* Its image carries all its colour. */
  LD_LOGO_CLOSED = 16,  /* The back of a triangle is its inside. */
  LD_LOGO_OVERLAY = 32, /* See ld_picture_kind. */
  LD_LOGO_BEVELLED = 64,
  LD_LOGO_ROUNDABLE = 128,   /* It is simple enough to be bevelled. */
  LD_LOGO_ON_BACKDROP = 256, /* Its picture has one, dropped or not. */
} ld_logo_flag;

/* The arrays follow this header, and then each image: its width, its height and its pixels. */
struct ld_logo {
  ld_logo_info info;
  ld_box bounds;
  float longest_edge;
  float area; /* The sum of ld_smoking_area. */
  uint32_t flags;
  uint32_t vertex_count, triangle_count, part_count, node_count, image_count;
};

/* A triangle's area. A thin logo's walls are hardly seen, so there it is as seen from the front. */
static inline float ld_smoking_area(const ld_logo *logo, vec3s area_normal) {
  return (logo->flags & LD_LOGO_THIN ? fabsf(area_normal.z) : glms_vec3_norm(area_normal)) / 2;
}

ld_logo_info ld_logo_info_of(const ld_mesh *mesh);

/* The bytes before its images, from the counts alone. */
uint32_t ld_logo_mesh_size(const ld_logo *header);

/* Packs a mesh that has a triangle, together with a BVH over it. */
ld_logo *ld_logo_make(const ld_mesh *mesh, ld_logo_info stored, uint32_t flags);

/* Images are counted from 1, as base materials name them. One that is not there is empty. */
ld_image ld_logo_image(const ld_logo *logo, uint32_t number);

static inline const ld_vertex *ld_logo_vertices(const ld_logo *logo) {
  return (const void *)(logo + 1);
}
static inline const uint32_t *ld_logo_indices(const ld_logo *logo) {
  return (const void *)(ld_logo_vertices(logo) + logo->vertex_count);
}
static inline const ld_part *ld_logo_parts(const ld_logo *logo) {
  return (const void *)(ld_logo_indices(logo) + (size_t)logo->triangle_count * 3);
}
static inline const ld_bvh_node *ld_logo_nodes(const ld_logo *logo) {
  return (const void *)(ld_logo_parts(logo) + logo->part_count);
}
static inline const uint32_t *ld_logo_leaf_order(const ld_logo *logo) {
  return (const void *)(ld_logo_nodes(logo) + logo->node_count);
}
static inline const ld_vertex *ld_logo_corner(const ld_logo *logo, uint32_t triangle, uint32_t k) {
  return &ld_logo_vertices(logo)[ld_logo_indices(logo)[triangle * 3 + k]];
}
