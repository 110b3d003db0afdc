#include "render/texture.h"

static void upload(ld_image image) {
  ld_pixel white = {255, 255, 255, 255};
  if (!image.pixels) image = (ld_image){&white, 1, 1};
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.pixels);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void ld_texture_bind(GLuint *name, ld_image image, ld_texture_unit unit,
                     ld_base_material sampling) {
  static const GLint WRAPS[] = {[LD_WRAP_REPEAT] = GL_REPEAT,
                                [LD_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                [LD_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
  bool fresh = !*name;
  if (fresh) glGenTextures(1, name);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, *name);
  if (fresh) upload(image);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, WRAPS[sampling.wrap[0]]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, WRAPS[sampling.wrap[1]]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                  sampling.flags & LD_BASE_PIXELATED ? GL_NEAREST : GL_LINEAR);
}

void ld_textures_delete(GLuint *names, uint32_t count) {
  glDeleteTextures((GLsizei)count, names);
  for (uint32_t i = 0; i < count; i++) names[i] = 0;
}
