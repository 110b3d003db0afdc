/* glTF 2.0 and GLB, through cgltf: the default scene, in its rest pose. */
#include "import/gltf.h"

#include "import/text.h"

#include <string.h>

/* Three bytes of JSON can ask for a structure of a kilobyte. */
enum { PARSER_BUDGET = 256 << 20 };

static void *allocate_within_budget(void *user, cgltf_size size) {
  size_t *left = user;
  if (size > *left) return NULL;
  *left -= size;
  return ld_alloc(size, 1);
}

static bool parse(ld_gltf *gltf, ld_bytes file, size_t *budget) {
  cgltf_options options = {.memory = {.alloc_func = allocate_within_budget, .user_data = budget}};
  ld_text text = ld_text_of(file);
  file = (ld_bytes){(const uint8_t *)text.at, (size_t)(text.end - text.at)};
  cgltf_result result = cgltf_parse(&options, file.data, file.size, &gltf->data);
  if (result == cgltf_result_invalid_gltf) gltf->data = ld_gltf_parse_scenes_alone(options, file);
  if (gltf->data && ld_gltf_parse_khr_meshopt(gltf->data)) return true;
  switch (result) {
  case cgltf_result_legacy_gltf:
    return ld_fail(gltf->error, LD_ERROR_UNSUPPORTED, "is glTF 1.0, and only 2.0 is read");
  case cgltf_result_out_of_memory:
    return ld_fail(gltf->error, LD_ERROR_TOO_LARGE, "describes too many objects");
  case cgltf_result_data_too_short: return ld_fail(gltf->error, LD_ERROR_CORRUPT, "is cut short");
  default: return ld_fail(gltf->error, LD_ERROR_CORRUPT, "is not valid glTF");
  }
}

static mat4s world_of(const cgltf_node *node) {
  mat4s world;
  cgltf_node_transform_world(node, world.raw[0]);
  return world;
}

static mat4s *read_joints(ld_gltf *gltf, const cgltf_skin *skin) {
  const cgltf_accessor *accessor = skin->inverse_bind_matrices;
  if (accessor && (accessor->type != cgltf_type_mat4 || accessor->count < skin->joints_count)) {
    ld_fail(gltf->error, LD_ERROR_CORRUPT, "has a skin without a matrix for each joint");
    return NULL;
  }
  float *inverse_binds = accessor ? ld_gltf_read_floats(gltf, accessor, 16) : NULL;
  if (accessor && !inverse_binds) return NULL;
  mat4s *joints = LD_NEW(mat4s, skin->joints_count);
  for (size_t i = 0; i < skin->joints_count; i++) {
    joints[i] = world_of(skin->joints[i]);
    if (inverse_binds) joints[i] = glms_mat4_mul(joints[i], glms_mat4_make(&inverse_binds[i * 16]));
  }
  free(inverse_binds);
  return joints;
}

/* EXT_mesh_gpu_instancing. */
static bool add_instances(ld_gltf *gltf, const cgltf_node *node, ld_gltf_pose pose) {
  static const char *const NAMES[] = {"TRANSLATION", "ROTATION", "SCALE"};
  const cgltf_mesh_gpu_instancing *instancing = &node->mesh_gpu_instancing;
  float *values[3] = {0};
  bool read = true;
  for (size_t i = 0; i < instancing->attributes_count; i++)
    for (int k = 0; k < 3; k++)
      if (read && !values[k] && strcmp(instancing->attributes[i].name, NAMES[k]) == 0) {
        values[k] = ld_gltf_read_floats(gltf, instancing->attributes[i].data, 4);
        read = values[k] != NULL;
      }
  mat4s parent = pose.world;
  for (size_t i = 0; read && i < instancing->attributes[0].data->count; i++) {
    pose.world = parent;
    if (values[0]) glm_translate(pose.world.raw, &values[0][i * 4]);
    if (values[1]) glm_quat_rotate(pose.world.raw, &values[1][i * 4], pose.world.raw);
    if (values[2]) glm_scale(pose.world.raw, &values[2][i * 4]);
    read = ld_gltf_add_mesh(gltf, node->mesh, &pose);
  }
  for (int k = 0; k < 3; k++) free(values[k]);
  return read;
}

static bool add_node(const cgltf_node *node, void *user) {
  ld_gltf *gltf = user;
  mat4s world = world_of(node);
  /* JSON has no NaN, so exporters write null. */
  if (isnan(glms_vec4_hadd(glms_mat4_mulv(world, glms_vec4_one()))))
    return ld_fail(gltf->error, LD_ERROR_CORRUPT,
                   "has a node whose translation, rotation or scale is not a number");
  mat4s *joints = node->skin ? read_joints(gltf, node->skin) : NULL;
  if (node->skin && !joints) return false;
  ld_gltf_pose pose = {.world = world,
                       .joints = joints,
                       .joint_count = joints ? node->skin->joints_count : 0,
                       .weights = node->weights ? node->weights : node->mesh->weights,
                       .weight_count =
                           node->weights ? node->weights_count : node->mesh->weights_count};
  bool added = node->has_mesh_gpu_instancing ? add_instances(gltf, node, pose)
                                             : ld_gltf_add_mesh(gltf, node->mesh, &pose);
  free(joints);
  return added;
}

static bool read_gltf(ld_bytes file, const ld_host *host, ld_mesh *mesh, ld_error *error) {
  ld_gltf gltf = {.host = host, .mesh = mesh, .error = error};
  size_t budget = PARSER_BUDGET;
  bool read = parse(&gltf, file, &budget) && ld_gltf_check(&gltf) && ld_gltf_load_buffers(&gltf);
  if (read) {
    gltf.image_numbers = LD_NEW(uint32_t, gltf.data->images_count);
    read = ld_gltf_walk(gltf.data, add_node, &gltf);
  }
  cgltf_free(gltf.data);
  free(gltf.image_numbers);
  return read;
}

ld_result ld_import_gltf(ld_bytes file, const ld_host *host, ld_model_options options,
                         ld_logo **logo, ld_error *error) {
  return ld_import_model(read_gltf, LD_UP_Y, file, host, options, logo, error);
}
