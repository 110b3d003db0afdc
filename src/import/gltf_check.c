#include "import/gltf.h"

#include <string.h>

/* Elements read, over all instances, morph targets and joints. A valid model of 2 million triangles
 * stays well under it; a small file that reuses one long accessor many times does not. */
enum { MAX_WORK = 48000000 };

/* How the names of extensions start. */
static const char *const EXTENSIONS[] = {
    "EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_meshopt_compression",
    "KHR_draco_mesh_compression", "KHR_mesh_quantization", "KHR_texture_transform",
    /* These change only the lighting, which is our own, or what is never drawn. */
    "KHR_materials_", "ADOBE_materials_", "KHR_lights_", "EXT_lights_", "KHR_xmp", "KHR_animation_",
    /* These are image formats, and a logo can do without its texture. */
    "EXT_texture_", "KHR_texture_basisu", "MSFT_texture_dds"};

static bool is_supported(const char *name) {
  for (size_t i = 0; i < LD_COUNT_OF(EXTENSIONS); i++)
    if (strncmp(name, EXTENSIONS[i], strlen(EXTENSIONS[i])) == 0) return true;
  return false;
}

static bool check_extensions(const cgltf_data *data, ld_error *error) {
  for (size_t i = 0; i < data->extensions_required_count; i++)
    if (!is_supported(data->extensions_required[i]))
      return ld_fail_about(error, LD_ERROR_UNSUPPORTED, "requires the glTF extension {}",
                           data->extensions_required[i], SIZE_MAX);
  return true;
}

/* Whether `count` items fit in `size` bytes. Unlike cgltf's own checks, it cannot overflow. */
static bool fits(size_t size, size_t offset, size_t count, size_t stride, size_t item_size) {
  if (offset > size || count == 0) return offset <= size;
  return item_size <= size - offset && stride > 0 &&
         count - 1 <= (size - offset - item_size) / stride;
}

static bool view_fits(const cgltf_buffer_view *view) {
  const cgltf_meshopt_compression *packed = &view->meshopt_compression;
  if (!view->has_meshopt_compression)
    return fits(view->buffer->size, view->offset, view->size, 1, 1);
  return fits(packed->buffer->size, packed->offset, packed->size, 1, 1) &&
         fits(view->size, 0, packed->count, packed->stride, packed->stride);
}

static bool accessor_fits(const cgltf_accessor *accessor) {
  size_t size = cgltf_calc_size(accessor->type, accessor->component_type);
  const cgltf_buffer_view *view = accessor->buffer_view;
  if (view && !fits(view->size, accessor->offset, accessor->count, accessor->stride, size))
    return false;
  if (!accessor->is_sparse) return true;
  const cgltf_accessor_sparse *sparse = &accessor->sparse;
  size_t index_size = cgltf_component_size(sparse->indices_component_type);
  return sparse->count <= accessor->count &&
         fits(sparse->indices_buffer_view->size, sparse->indices_byte_offset, sparse->count,
              index_size, index_size) &&
         fits(sparse->values_buffer_view->size, sparse->values_byte_offset, sparse->count, size,
              size);
}

static bool check_sizes(const cgltf_data *data, ld_error *error) {
  bool valid = true;
  for (size_t i = 0; i < data->buffer_views_count; i++) valid &= view_fits(&data->buffer_views[i]);
  for (size_t i = 0; i < data->accessors_count; i++) valid &= accessor_fits(&data->accessors[i]);
  return valid || ld_fail(error, LD_ERROR_CORRUPT, "describes more data than it holds");
}

static bool check_depth(const cgltf_data *data, ld_error *error) {
  for (size_t i = 0; i < data->nodes_count; i++) {
    const cgltf_node *node = &data->nodes[i];
    for (int depth = 0; node && depth < LD_MAX_NODE_DEPTH; depth++) node = node->parent;
    if (!node) continue;
    for (size_t steps = 0; node && steps < data->nodes_count; steps++) node = node->parent;
    return node ? ld_fail(error, LD_ERROR_CORRUPT, "has a node that contains itself")
                : ld_fail(error, LD_ERROR_TOO_LARGE, "has more than 256 levels of nodes");
  }
  return true;
}

static bool walk_node(const cgltf_node *node, bool (*visit)(const cgltf_node *, void *),
                      void *user) {
  if (node->mesh && !visit(node, user)) return false;
  for (size_t i = 0; i < node->children_count; i++)
    if (!walk_node(node->children[i], visit, user)) return false;
  return true;
}

bool ld_gltf_walk(const cgltf_data *data, bool (*visit)(const cgltf_node *, void *), void *user) {
  const cgltf_scene *scene = data->scene ? data->scene : data->scenes_count ? data->scenes : NULL;
  size_t count = scene ? scene->nodes_count : data->nodes_count;
  for (size_t i = 0; i < count; i++) {
    const cgltf_node *root = scene ? scene->nodes[i] : &data->nodes[i];
    if (!root->parent && !walk_node(root, visit, user)) return false;
  }
  return true;
}

size_t ld_gltf_triangle_count(cgltf_primitive_type type, size_t index_count) {
  if (type == cgltf_primitive_type_triangles) return index_count / 3;
  bool chained =
      type == cgltf_primitive_type_triangle_strip || type == cgltf_primitive_type_triangle_fan;
  return chained && index_count > 2 ? index_count - 2 : 0;
}

bool ld_gltf_shares_vertices(const cgltf_mesh *mesh, size_t index) {
  if (index == 0) return false;
  const cgltf_primitive *a = &mesh->primitives[index - 1], *b = a + 1;
  bool same = a->attributes_count == b->attributes_count && !a->targets_count &&
              !b->targets_count && !a->has_draco_mesh_compression && !b->has_draco_mesh_compression;
  for (size_t i = 0; same && i < a->attributes_count; i++)
    same = a->attributes[i].data == b->attributes[i].data &&
           strcmp(a->attributes[i].name, b->attributes[i].name) == 0;
  return same;
}

/* Doubles, because declared counts can overflow any integer. */
typedef struct {
  double triangles, work;
} tally;

static bool count_node(const cgltf_node *node, void *user) {
  tally *total = user;
  const cgltf_mesh_gpu_instancing *instancing = &node->mesh_gpu_instancing;
  double copies = instancing->attributes_count ? (double)instancing->attributes[0].data->count : 1;
  total->work += copies + (node->skin ? (double)node->skin->joints_count * 16 : 0);
  bool is_read = false;
  for (size_t i = 0; i < node->mesh->primitives_count; i++) {
    const cgltf_primitive *primitive = &node->mesh->primitives[i];
    size_t vertices = primitive->attributes_count ? primitive->attributes[0].data->count : 0;
    size_t indices = primitive->indices ? primitive->indices->count : vertices;
    size_t triangles = ld_gltf_triangle_count(primitive->type, indices);
    total->triangles += copies * (double)triangles;
    total->work += 1 + copies * (1 + (double)primitive->targets_count);
    is_read &= ld_gltf_shares_vertices(node->mesh, i);
    double each = is_read ? 0.25 : 4 + (double)primitive->targets_count / 16;
    if (triangles) total->work += copies * (double)vertices * each;
    is_read |= triangles > 0;
  }
  return total->triangles <= LD_MAX_TRIANGLES && total->work <= MAX_WORK;
}

static bool check_limits(const cgltf_data *data, ld_error *error) {
  tally total = {0};
  if (ld_gltf_walk(data, count_node, &total)) return true;
  if (total.triangles > LD_MAX_TRIANGLES) return ld_fail_too_many_triangles(error);
  return ld_fail(error, LD_ERROR_TOO_LARGE, "has too many vertices, instances or morph targets");
}

bool ld_gltf_check(ld_gltf *gltf) {
  cgltf_data *data = gltf->data;
  ld_error *error = gltf->error;
  if (!data->asset.version) return ld_fail(error, LD_ERROR_FORMAT, "is JSON, but not glTF");
  if (!check_extensions(data, error) || !check_depth(data, error) || !check_limits(data, error) ||
      !check_sizes(data, error))
    return false;
  return cgltf_validate(data) == cgltf_result_success ||
         ld_fail(error, LD_ERROR_CORRUPT, "is not valid glTF");
}
