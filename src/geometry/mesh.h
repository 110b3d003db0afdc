/* An indexed triangle mesh while it is being built. It knows nothing of files or of GL. */
#pragma once

#include "base/memory.h"
#include "base/vectors.h"

/* The GPU reads this as it is. It has no padding, so equal vertices have equal bytes. */
typedef struct {
  vec3s position;
  vec3s direction;    /* Unit vector to inflate along. */
  vec2s uv;           /* (0, 0) is the image's top left. */
  uint16_t colour[4]; /* Linear RGBA. */
  int8_t normal[4];   /* For lighting, times 127. Zero asks for facets. */
} ld_vertex;

typedef enum {
  LD_BASE_COLOURED = 1,  /* The file gives its colours; otherwise the page does. */
  LD_BASE_BLENDED = 2,   /* Alpha is opacity; otherwise it only meets `alpha_cutoff`. */
  LD_BASE_PIXELATED = 4, /* The image is magnified without smoothing. */
  LD_BASE_UNLIT = 8,
  LD_BASE_ONE_SIDED = 16,
} ld_base_material_flag;

typedef enum { LD_WRAP_REPEAT, LD_WRAP_CLAMP, LD_WRAP_MIRROR } ld_wrap;

typedef struct {
  uint32_t flags;
  uint32_t image;   /* Counted from 1; 0 is none. */
  uint32_t wrap[2]; /* An ld_wrap for u and for v. */
  float alpha_cutoff;
  vec3s emission; /* Linear, up to 1. It takes the place of as much of the colour. */
  uint32_t emission_image;
} ld_base_material;

/* The triangles from the previous part's end to this one's share a base material. */
typedef struct {
  uint32_t end;
  ld_base_material material;
} ld_part;

/* Finds vertices by their first `key_size` bytes. Zero with a key size is an empty set. */
typedef struct {
  uint32_t *slots;
  uint32_t slot_count, count, key_size;
} ld_vertex_set;

/* Zero is an empty mesh. */
typedef struct {
  LD_LIST(ld_vertex) vertices;
  ld_index_list indices; /* Three a triangle, anticlockwise from outside. */
  LD_LIST(ld_part) parts;
  ld_vertex_set known;
  bool has_uvs;
  bool closed; /* It has an inside. */
} ld_mesh;

/* An opaque white vertex with no normal. */
ld_vertex ld_vertex_at(vec3s position);
void ld_vertex_set_colour(ld_vertex *vertex, vec4s linear);
/* Sets the lighting normal, and the direction that an unprepared mesh inflates along. */
void ld_vertex_set_normal(ld_vertex *vertex, vec3s normal);
/* The vertex `share` of the way from `a` to `b`. At a half, their order makes no difference. */
ld_vertex ld_vertex_mix(const ld_vertex *a, const ld_vertex *b, float share);

/* Returns the first added vertex that equals `vertices[index]`, adding it if there is none. */
uint32_t ld_vertex_set_add(ld_vertex_set *set, const ld_vertex *vertices, uint32_t index);

/* Returns the index of an equal vertex, adding it if there is none. */
uint32_t ld_mesh_add_vertex(ld_mesh *mesh, ld_vertex vertex);
/* Call after changing vertices in place: ld_mesh_add_vertex can no longer find them. */
void ld_mesh_forget_vertices(ld_mesh *mesh);
void ld_mesh_add_triangle(ld_mesh *mesh, uint32_t a, uint32_t b, uint32_t c);
/* Gives this base material to the triangles added since the last call. */
void ld_mesh_end_part(ld_mesh *mesh, ld_base_material material);
ld_box ld_mesh_bounds(const ld_mesh *mesh);
void ld_mesh_destroy(ld_mesh *mesh);

static inline uint32_t ld_mesh_triangle_count(const ld_mesh *mesh) {
  return mesh->indices.count / 3;
}

/* The position at one entry of the index list. */
static inline vec3s ld_mesh_corner(const ld_mesh *mesh, uint32_t corner) {
  return mesh->vertices.items[mesh->indices.items[corner]].position;
}
