/* The textures of noise, each made when first needed. */
#pragma once

#include "logo_dissolve.h"

#include <GLES3/gl3.h>

/* Zero has none. */
typedef struct {
  GLuint map, volumes[2];
} ld_noise_textures;

/* Each returns false after an error. */
bool ld_bind_noise_map(ld_noise_textures *noise, ld_error *error);
bool ld_bind_noise_volume(ld_noise_textures *noise, float noise_size, ld_error *error);

void ld_noise_textures_destroy(ld_noise_textures *noise);
