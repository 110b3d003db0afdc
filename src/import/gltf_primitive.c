#include "import/gltf.h"

enum { JOINT_SETS = 2 };

/* Each is NULL if the primitive lacks it. */
typedef struct {
  float *positions, *normals, *uvs, *colours, *joints[JOINT_SETS], *weights[JOINT_SETS];
  int uv_set;
} attributes;

static bool read_attributes(const ld_gltf_source *source, bool skinned, attributes *a) {
  bool read = ld_gltf_read_attribute(source, cgltf_attribute_type_position, 0, 3, &a->positions) &&
              ld_gltf_read_attribute(source, cgltf_attribute_type_normal, 0, 3, &a->normals) &&
              ld_gltf_read_attribute(source, cgltf_attribute_type_color, 0, 4, &a->colours);
  for (int set = 0; read && skinned && set < JOINT_SETS; set++)
    read = ld_gltf_read_attribute(source, cgltf_attribute_type_joints, set, 4, &a->joints[set]) &&
           ld_gltf_read_attribute(source, cgltf_attribute_type_weights, set, 4, &a->weights[set]);
  return read;
}

static bool read_uvs(const ld_gltf_source *source, int set, attributes *a) {
  if (a->uvs && a->uv_set == set) return true;
  free(a->uvs);
  a->uvs = NULL;
  a->uv_set = set;
  return ld_gltf_read_attribute(source, cgltf_attribute_type_texcoord, set, 2, &a->uvs);
}

static void free_attributes(attributes *a) {
  free(a->positions);
  free(a->normals);
  free(a->uvs);
  free(a->colours);
  for (int set = 0; set < JOINT_SETS; set++) {
    free(a->joints[set]);
    free(a->weights[set]);
  }
  *a = (attributes){0};
}

static bool morph(const ld_gltf_source *source, const ld_gltf_pose *pose, cgltf_attribute_type type,
                  float *values) {
  for (size_t i = 0; values && i < source->primitive->targets_count && i < pose->weight_count;
       i++) {
    const cgltf_morph_target *target = &source->primitive->targets[i];
    const cgltf_accessor *accessor =
        ld_gltf_find(target->attributes, target->attributes_count, type, 0);
    if (!accessor || pose->weights[i] == 0 || accessor->count != source->vertex_count) continue;
    float *offsets = ld_gltf_read_floats(source->gltf, accessor, 3);
    if (!offsets) return false;
    for (size_t k = 0; k < accessor->count * 3; k++) values[k] += offsets[k] * pose->weights[i];
    free(offsets);
  }
  return true;
}

static mat4s skin_matrix(const attributes *a, const ld_gltf_pose *pose, size_t vertex) {
  mat4s sum = glms_mat4_zero();
  float total = 0;
  for (int set = 0; set < JOINT_SETS && a->joints[set] && a->weights[set]; set++)
    for (size_t k = vertex * 4; k < vertex * 4 + 4; k++) {
      float joint = a->joints[set][k], weight = a->weights[set][k];
      if (!(joint >= 0 && joint < (float)pose->joint_count)) continue;
      for (int column = 0; column < 4; column++)
        sum.col[column] =
            glms_vec4_muladds(pose->joints[(size_t)joint].col[column], weight, sum.col[column]);
      total += weight;
    }
  return total > 0 ? glms_mat4_scale(sum, 1 / total) : pose->world;
}

static bool is_mirrored(mat4s world) { return glms_mat3_det(glms_mat4_pick3(world)) < 0; }

/* By the cofactors, which unlike the inverse survive a flattening scale. */
static vec3s transform_normal(mat4s world, vec3s normal) {
  mat3s m = glms_mat4_pick3(world);
  mat3s cofactors = {.col = {glms_vec3_cross(m.col[1], m.col[2]),
                             glms_vec3_cross(m.col[2], m.col[0]),
                             glms_vec3_cross(m.col[0], m.col[1])}};
  return glms_vec3_scale(glms_mat3_mulv(cofactors, normal), is_mirrored(world) ? -1 : 1);
}

static ld_vertex vertex_of(const attributes *a, size_t i, const ld_gltf_pose *pose,
                           const ld_gltf_surface *surface) {
  mat4s world = a->joints[0] ? skin_matrix(a, pose, i) : pose->world;
  ld_vertex vertex = ld_vertex_at(glms_mat4_mulv3(world, glms_vec3_make(&a->positions[i * 3]), 1));
  if (a->normals)
    ld_vertex_set_normal(&vertex, transform_normal(world, glms_vec3_make(&a->normals[i * 3])));
  if (a->uvs)
    vertex.uv = glms_vec2(
        glms_mat3_mulv(surface->uv_transform, ld_vec3(a->uvs[i * 2], a->uvs[i * 2 + 1], 1)));
  ld_vertex_set_colour(
      &vertex, a->colours ? glms_vec4_mul(surface->factor, glms_vec4_make(&a->colours[i * 4]))
                          : surface->factor);
  return vertex;
}

/* Which entry of the index list is corner `k` of a triangle. */
static size_t corner_of(cgltf_primitive_type type, size_t triangle, size_t k) {
  if (type == cgltf_primitive_type_triangle_fan) return k == 2 ? 0 : triangle + 1 + k;
  if (type == cgltf_primitive_type_triangle_strip)
    return triangle + (triangle % 2 && k ? 3 - k : k);
  return triangle * 3 + k;
}

static void add_triangles(const ld_gltf_source *source, const attributes *a,
                          const ld_gltf_pose *pose, const ld_gltf_surface *surface) {
  ld_mesh *mesh = source->gltf->mesh;
  cgltf_primitive_type type = source->primitive->has_draco_mesh_compression
                                  ? cgltf_primitive_type_triangles
                                  : source->primitive->type;
  bool mirrored = !a->joints[0] && is_mirrored(pose->world);
  uint32_t *added = LD_NEW(uint32_t, source->vertex_count); /* The mesh's index, plus one. */
  size_t count = ld_gltf_triangle_count(type, source->index_count);
  for (size_t triangle = 0; triangle < count; triangle++)
    for (size_t k = 0; k < 3; k++) {
      uint32_t index = source->indices[corner_of(type, triangle, mirrored && k ? 3 - k : k)];
      if (!added[index])
        added[index] = 1 + ld_mesh_add_vertex(mesh, vertex_of(a, index, pose, surface));
      LD_PUSH(mesh->indices, added[index] - 1);
    }
  free(added);

  ld_base_material material = surface->material;
  if (a->colours) material.flags |= LD_BASE_COLOURED;
  ld_mesh_end_part(mesh, material);
  mesh->has_uvs |= a->uvs != NULL;
}

/* Reads into `a` whatever it does not hold yet. */
static bool add_primitive(ld_gltf *gltf, const cgltf_primitive *primitive, const ld_gltf_pose *pose,
                          attributes *a) {
  /* Points and lines have no surface, and the specification skips what has no positions. */
  const cgltf_accessor *positions = ld_gltf_find(primitive->attributes, primitive->attributes_count,
                                                 cgltf_attribute_type_position, 0);
  if (!positions ||
      !ld_gltf_triangle_count(primitive->type,
                              (primitive->indices ? primitive->indices : positions)->count))
    return true;
  if (positions->type != cgltf_type_vec3)
    return ld_fail(gltf->error, LD_ERROR_CORRUPT, "has positions that are not three numbers each");

  ld_gltf_surface surface = ld_gltf_surface_of(gltf, primitive->material);
  if (gltf->image_count > LD_MAX_IMAGES) return ld_fail_too_many_images(gltf->error);
  ld_gltf_source source;
  bool read = ld_gltf_open_source(gltf, primitive, &source) && read_uvs(&source, surface.uv_set, a);
  if (read && !a->positions)
    read = read_attributes(&source, pose->joints != NULL, a) &&
           morph(&source, pose, cgltf_attribute_type_position, a->positions) &&
           morph(&source, pose, cgltf_attribute_type_normal, a->normals);
  if (read && a->positions) add_triangles(&source, a, pose, &surface);
  free(source.indices);
  return read;
}

bool ld_gltf_add_mesh(ld_gltf *gltf, const cgltf_mesh *mesh, const ld_gltf_pose *pose) {
  attributes a = {0};
  bool added = true;
  for (size_t i = 0; added && i < mesh->primitives_count; i++) {
    if (!ld_gltf_shares_vertices(mesh, i)) free_attributes(&a);
    added = add_primitive(gltf, &mesh->primitives[i], pose, &a);
  }
  free_attributes(&a);
  return added;
}
