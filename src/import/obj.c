/* Wavefront OBJ and MTL, through fast_obj. Their colours are sRGB, as modellers show them. */
#include "geometry/polygon.h"
#include "import/obj_text.h"

#include <fast_obj.h>
#include <string.h>

enum { MAX_LIBRARY_BYTES = 4 << 20 };

typedef struct {
  ld_bytes text;
  size_t position;
} open_text;

/* fast_obj has at most the model and one material library open. */
typedef struct {
  const ld_host *host;
  open_text model, library;
  size_t library_bytes;
  bool model_opened;
} file_system;

static void *open_file(const char *path, void *user) {
  file_system *files = user;
  if (!files->model_opened) {
    files->model_opened = true;
    return &files->model;
  }
  ld_bytes library;
  if (!files->host->read_file(files->host->user, path, &library)) return NULL;
  files->library_bytes += library.size;
  if (files->library_bytes > MAX_LIBRARY_BYTES) return NULL;
  files->library = (open_text){ld_obj_tidy(library), 0};
  ld_obj_drop_map_options(files->library.text);
  return &files->library;
}

static void close_file(void *file, void *user) {
  if (file == &((file_system *)user)->library) free((void *)((open_text *)file)->text.data);
}

static size_t read_file(void *file, void *out, size_t size, void *user) {
  (void)user;
  open_text *source = file;
  size_t left = source->text.size - source->position;
  if (size > left) size = left;
  memcpy(out, source->text.data + source->position, size);
  source->position += size;
  return size;
}

static unsigned long file_size(void *file, void *user) {
  (void)user;
  return ((open_text *)file)->text.size;
}

static vec4s linear(const float srgb[3], float alpha) {
  return (vec4s){
      {ld_srgb_to_linear(srgb[0]), ld_srgb_to_linear(srgb[1]), ld_srgb_to_linear(srgb[2]), alpha}};
}

typedef struct {
  ld_base_material material;
  vec4s colour;
} surface;

typedef struct {
  const ld_host *host;
  const fastObjMesh *obj;
  uint32_t *image_of_texture, image_count;
} reader;

/* A library may be named after its material is first used, which leaves a placeholder in front. */
static const fastObjMaterial *find_material(const fastObjMesh *obj, uint32_t index) {
  if (index >= obj->material_count) return NULL;
  const fastObjMaterial *used = &obj->materials[index];
  for (const fastObjMaterial *found = used; found < obj->materials + obj->material_count; found++)
    if (!found->fallback && strcmp(found->name, used->name) == 0) return found;
  return NULL;
}

static surface surface_of(reader *r, uint32_t index) {
  const fastObjMaterial *source = find_material(r->obj, index);
  surface made = {.material.flags = source || r->obj->color_count ? LD_BASE_COLOURED : 0,
                  .colour = glms_vec4_one()};
  if (!source) return made;
  /* Exporters disagree on whether 0 or 1 is opaque, and nobody means an invisible logo. */
  bool translucent = source->d > 0 && source->d < 1;
  made.material.flags |= translucent ? LD_BASE_BLENDED : 0;
  /* In the programs that export it, a texture replaces the colour, which some leave black. */
  made.colour = linear(source->map_Kd ? GLM_VEC3_ONE : source->Kd, translucent ? source->d : 1);
  uint32_t *image = &r->image_of_texture[source->map_Kd];
  if (source->map_Kd && !*image && (*image = ++r->image_count) <= LD_MAX_IMAGES)
    r->host->note_image(r->host->user, r->obj->textures[source->map_Kd].path, NULL, 0);
  made.material.image = *image;
  return made;
}

static float largest_colour(const fastObjMesh *obj) {
  float largest = 0;
  for (size_t i = 0; i < (size_t)obj->color_count * 3; i++)
    largest = glm_max(largest, obj->colors[i]);
  return largest;
}

static ld_vertex vertex_of(const fastObjMesh *obj, fastObjIndex index, vec4s colour, float white) {
  ld_vertex vertex = ld_vertex_at(glms_vec3_make(&obj->positions[(size_t)index.p * 3]));
  if (index.n && index.n < obj->normal_count)
    ld_vertex_set_normal(&vertex, glms_vec3_make(&obj->normals[(size_t)index.n * 3]));
  if (index.t && index.t < obj->texcoord_count) {
    vertex.uv = glms_vec2_make(&obj->texcoords[(size_t)index.t * 2]);
    vertex.uv.y = 1 - vertex.uv.y;
  }
  if (index.p < obj->color_count)
    colour = linear(glms_vec3_divs(glms_vec3_make(&obj->colors[(size_t)index.p * 3]), white).raw,
                    colour.w);
  ld_vertex_set_colour(&vertex, colour);
  return vertex;
}

static bool check_indices(const fastObjMesh *obj, ld_error *error) {
  for (uint32_t i = 0; i < obj->index_count; i++)
    if (obj->indices[i].p == 0 || obj->indices[i].p >= obj->position_count)
      return ld_fail(error, LD_ERROR_CORRUPT, "has a face that uses a vertex which is not there");
  return true;
}

static bool add_faces(const fastObjMesh *obj, const ld_host *host, ld_mesh *mesh, ld_error *error) {
  reader r = {.host = host, .obj = obj, .image_of_texture = LD_NEW(uint32_t, obj->texture_count)};
  float white = largest_colour(obj) > 2 ? 255 : 1; /* Scanners write bytes. */
  const fastObjIndex *index = obj->indices;
  ld_index_list corners = {0};
  surface current = {0};
  for (uint32_t face = 0; face < obj->face_count; face++) {
    if (face == 0 || obj->face_materials[face] != obj->face_materials[face - 1])
      current = surface_of(&r, obj->face_materials[face]);
    corners.count = 0;
    for (uint32_t k = 0; k < obj->face_vertices[face]; k++, index++) {
      LD_PUSH(corners, ld_mesh_add_vertex(mesh, vertex_of(obj, *index, current.colour, white)));
      mesh->has_uvs |= index->t && index->t < obj->texcoord_count;
    }
    ld_mesh_add_polygon(mesh, corners.items, corners.count);
    ld_mesh_end_part(mesh, current.material);
  }
  free(corners.items);
  free(r.image_of_texture);
  return r.image_count <= LD_MAX_IMAGES || ld_fail_too_many_images(error);
}

static bool read_obj(ld_bytes file, const ld_host *host, ld_mesh *mesh, ld_error *error) {
  static const fastObjCallbacks callbacks = {open_file, close_file, read_file, file_size};
  ld_bytes text = ld_obj_tidy(file);
  file_system files = {.host = host, .model.text = text};
  fastObjMesh *obj =
      ld_obj_check(text, error) ? fast_obj_read_with_callbacks("", &callbacks, &files) : NULL;
  free((void *)text.data);
  if (!obj) return false;
  bool valid = check_indices(obj, error) && add_faces(obj, host, mesh, error);
  fast_obj_destroy(obj);
  return valid;
}

ld_result ld_import_obj(ld_bytes file, const ld_host *host, ld_model_options options,
                        ld_logo **logo, ld_error *error) {
  return ld_import_model(read_obj, LD_UP_Y, file, host, options, logo, error);
}
