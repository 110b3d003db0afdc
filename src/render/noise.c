#include "render/noise.h"

#include "base/error.h"
#include "render/texture.h"
#include "scene/noise_map.h"
#include "scene/noise_volume.h"

/* Returns whether it is new, and so needs its values. */
static bool bind(GLuint *name, GLenum target, ld_texture_unit unit) {
  bool fresh = !*name;
  if (fresh) glGenTextures(1, name);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target, *name);
  if (fresh) glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  return fresh;
}

static bool give_up(GLuint *name, ld_error *error) {
  ld_textures_delete(name, 1);
  return ld_fail_without_memory(error);
}

bool ld_bind_noise_map(ld_noise_textures *noise, ld_error *error) {
  if (!bind(&noise->map, GL_TEXTURE_2D, LD_UNIT_NOISE_MAP)) return true;
  float *values = ld_noise_map_make();
  if (!values) return give_up(&noise->map, error);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, LD_NOISE_MAP_SIZE, LD_NOISE_MAP_SIZE, 0, GL_RED, GL_FLOAT,
               values);
  free(values);
  return true;
}

bool ld_bind_noise_volume(ld_noise_textures *noise, float noise_size, ld_error *error) {
  bool large = ld_noise_is_large(noise_size);
  if (!bind(&noise->volumes[large], GL_TEXTURE_3D, LD_UNIT_NOISE_VOLUME)) return true;
  uint8_t *values = ld_noise_volume_make(large);
  if (!values) return give_up(&noise->volumes[large], error);
  glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, LD_NOISE_VOLUME_SIZE, LD_NOISE_VOLUME_SIZE,
               LD_NOISE_VOLUME_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE, values);
  free(values);
  return true;
}

void ld_noise_textures_destroy(ld_noise_textures *noise) {
  ld_textures_delete(&noise->map, 1);
  ld_textures_delete(noise->volumes, 2);
}
