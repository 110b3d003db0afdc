/* Images on the GPU. The pixels stay with their owner, so that a lost context loses nothing. */
#pragma once

#include "geometry/mesh.h"
#include "logo_dissolve.h"

#include <GLES3/gl3.h>

/* Each texture unit, with its sampler's name in GLSL. The first are those of ld_slot. */
#define LD_TEXTURE_UNITS(X) \
  X(LD_UNIT_MAP = LD_SLOT_MAP, map_image) \
  X(LD_UNIT_TEXTURE = LD_SLOT_TEXTURE, surface_image) \
  X(LD_UNIT_TO_TEXTURE = LD_SLOT_TO_TEXTURE, to_image) \
  X(LD_UNIT_NOISE_MAP, noise_map) \
  X(LD_UNIT_NOISE_VOLUME, noise_volume) \
  X(LD_UNIT_PART, part_image) \
  X(LD_UNIT_EMISSION, emission_image) \
  X(LD_UNIT_OTHER_INPUT, other_image) \
  X(LD_UNIT_INPUT, input_image)

#define LD_UNIT_VALUE(unit, name) unit,
typedef enum { LD_TEXTURE_UNITS(LD_UNIT_VALUE) } ld_texture_unit;

/* Binds a texture, making it from the image first if its name is 0. No image is plain white. */
void ld_texture_bind(GLuint *name, ld_image image, ld_texture_unit unit, ld_base_material sampling);

/* Leaves each name 0. */
void ld_textures_delete(GLuint *names, uint32_t count);
