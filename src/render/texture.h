/* An image, and its copy on the GPU. The pixels stay, so that a lost context loses nothing. */
#pragma once

#include "geometry/image.h"
#include "render/programs.h"

/* Zero has no image. */
typedef struct {
  ld_image image;
  GLuint name;
} ld_texture;

/* Binds it, uploading it first if need be. Without an image it is plain white. */
void ld_texture_bind(ld_texture *texture, ld_texture_unit unit, ld_material sampling);

/* Deletes the GPU's copy alone. */
void ld_texture_unload(ld_texture *texture);

/* Frees the old image and takes over the new one, which may be empty. */
void ld_texture_replace(ld_texture *texture, ld_image image);
