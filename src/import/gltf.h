/* What the parts of the glTF importer share. It parses, checks every size and count, and only then
 * loads and reads. Animations, cameras and lights are ignored. */
#pragma once

#include "import/import.h"

#include <cgltf_drawn_only.h>

typedef struct {
  cgltf_data *data;
  const ld_host *host;
  ld_mesh *mesh;
  ld_error *error;
  uint32_t *image_numbers; /* For each of the file's images: the logo's, or 0 if not yet used. */
  uint32_t image_count;
  size_t decoded_bytes;
} ld_gltf;

/* One primitive's vertex data, stored plainly or in a Draco mesh. */
typedef struct {
  ld_gltf *gltf;
  const cgltf_primitive *primitive;
  size_t vertex_count, index_count;
  uint32_t *indices; /* All below `vertex_count`; numbered in order if the file has none. */
} ld_gltf_source;

/* How one copy of a mesh is placed. */
typedef struct {
  mat4s world;
  const mat4s *joints; /* If there are any, they replace `world`. */
  size_t joint_count;
  const float *weights; /* One for each morph target, or NULL. */
  size_t weight_count;
} ld_gltf_pose;

/* What a material does to its vertices. */
typedef struct {
  ld_base_material material;
  vec4s factor;
  mat3s uv_transform;
  int uv_set;
} ld_gltf_surface;

/* gltf_library.c: some exporters leave a node that is in no scene above a scene's root, which other
 * viewers accept and cgltf does not. For a file that cgltf_parse has called invalid, this parses it
 * again with no children under such nodes. Returns NULL if it is still invalid. */
cgltf_data *ld_gltf_parse_scenes_alone(cgltf_options options, ld_bytes file);

/* cgltf knows only the older name of KHR_meshopt_compression, and not its COLOR filter. This fills
 * in the views that have it, and returns false if one is invalid. */
bool ld_gltf_parse_khr_meshopt(cgltf_data *data);

/* gltf_check.c: extensions, sizes, nodes and limits. Reads no buffer. */
bool ld_gltf_check(ld_gltf *gltf);
/* Calls `visit` for each node of the default scene that has a mesh, until it returns false. */
bool ld_gltf_walk(const cgltf_data *data, bool (*visit)(const cgltf_node *, void *), void *user);
size_t ld_gltf_triangle_count(cgltf_primitive_type type, size_t index_count);
/* Whether a primitive has the very vertices of the one before it, so that one reading serves both.
 */
bool ld_gltf_shares_vertices(const cgltf_mesh *mesh, size_t index);

/* gltf_data.c. Whatever returns a pointer returns NULL after an error, and else memory to free. */
bool ld_gltf_load_buffers(ld_gltf *gltf);
const uint8_t *ld_gltf_view_data(ld_gltf *gltf, cgltf_buffer_view *view); /* Not to be freed. */
uint8_t *ld_gltf_decode_data_uri(const char *uri, size_t *size);          /* Sets no error. */
/* `width` floats for each element; a missing fourth component is 1. */
float *ld_gltf_read_floats(ld_gltf *gltf, const cgltf_accessor *accessor, size_t width);
bool ld_gltf_open_source(ld_gltf *gltf, const cgltf_primitive *primitive, ld_gltf_source *source);
/* Leaves `values` NULL if the primitive lacks the attribute. */
bool ld_gltf_read_attribute(const ld_gltf_source *source, cgltf_attribute_type type, int set,
                            size_t width, float **values);
const cgltf_accessor *ld_gltf_find(const cgltf_attribute *attributes, size_t count,
                                   cgltf_attribute_type type, int set);

/* gltf_material.c */
ld_gltf_surface ld_gltf_surface_of(ld_gltf *gltf, const cgltf_material *material);

/* gltf_primitive.c */
bool ld_gltf_add_mesh(ld_gltf *gltf, const cgltf_mesh *mesh, const ld_gltf_pose *pose);
