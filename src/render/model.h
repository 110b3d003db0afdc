/* A logo with its images, and their copies on the GPU, which are made when first drawn. */
#pragma once

#include "render/texture.h"

typedef struct {
  ld_logo *logo;
  GLuint vertices, indices, embers;
  uint32_t texture_count;
  ld_texture textures[];
} ld_model;

/* Takes over the logo. Its images start empty: fill them in with ld_texture_replace. */
ld_model *ld_model_make(ld_logo *logo, uint32_t image_count);
/* NULL is ignored, here and in ld_model_unload. */
void ld_model_destroy(ld_model *model);

/* Deletes the GPU's copies alone. */
void ld_model_unload(ld_model *model);

/* Each binds a buffer of ld_vertex to GL_ARRAY_BUFFER. The first also binds the indices. */
void ld_model_bind_surface(ld_model *model);
void ld_model_bind_embers(ld_model *model);
