#include "render/model.h"

#include "geometry/sample.h"

ld_model *ld_model_make(ld_logo *logo, uint32_t image_count) {
  ld_model *model = ld_alloc(sizeof(ld_model) + image_count * sizeof(ld_texture), 1);
  model->logo = logo;
  model->texture_count = image_count;
  return model;
}

void ld_model_unload(ld_model *model) {
  if (!model) return;
  glDeleteBuffers(3, (GLuint[]){model->vertices, model->indices, model->embers});
  model->vertices = model->indices = model->embers = 0;
  for (uint32_t i = 0; i < model->texture_count; i++) ld_texture_unload(&model->textures[i]);
}

void ld_model_destroy(ld_model *model) {
  if (!model) return;
  ld_model_unload(model);
  for (uint32_t i = 0; i < model->texture_count; i++) free(model->textures[i].image.pixels);
  free(model->logo);
  free(model);
}

static GLuint upload(GLenum target, const void *data, size_t size) {
  GLuint name;
  glGenBuffers(1, &name);
  glBindBuffer(target, name);
  glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
  return name;
}

void ld_model_bind_surface(ld_model *model) {
  const ld_logo *logo = model->logo;
  if (!model->vertices) {
    model->vertices =
        upload(GL_ARRAY_BUFFER, ld_logo_vertices(logo), logo->vertex_count * sizeof(ld_vertex));
    model->indices = upload(GL_ELEMENT_ARRAY_BUFFER, ld_logo_indices(logo),
                            logo->triangle_count * sizeof(uint32_t[3]));
  }
  glBindBuffer(GL_ARRAY_BUFFER, model->vertices);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, model->indices);
}

void ld_model_bind_embers(ld_model *model) {
  if (!model->embers) {
    ld_image *images = LD_NEW(ld_image, model->texture_count);
    for (uint32_t i = 0; i < model->texture_count; i++) images[i] = model->textures[i].image;
    ld_vertex *points = ld_sample_surface(model->logo, images, LD_MAX_EMBERS);
    model->embers = upload(GL_ARRAY_BUFFER, points, LD_MAX_EMBERS * sizeof *points);
    free(points);
    free(images);
  }
  glBindBuffer(GL_ARRAY_BUFFER, model->embers);
}
