#include "render/vertices.h"

#include "geometry/mesh.h"

static const struct {
  GLint size;
  GLenum type;
  size_t offset;
} LAYOUT[LD_VERTEX_ATTRIBUTES] = {
    {3, GL_FLOAT, offsetof(ld_vertex, position)},
    {3, GL_FLOAT, offsetof(ld_vertex, direction)},
    {2, GL_FLOAT, offsetof(ld_vertex, uv)},
    {4, GL_UNSIGNED_SHORT, offsetof(ld_vertex, colour)},
    {4, GL_BYTE, offsetof(ld_vertex, normal)},
};

GLuint ld_buffer_make(GLenum target, const void *data, size_t size) {
  GLuint name;
  glGenBuffers(1, &name);
  glBindBuffer(target, name);
  glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
  return name;
}

void ld_feed_attributes(GLuint buffer, GLuint first) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  for (GLuint i = 0; i < LD_VERTEX_ATTRIBUTES; i++) {
    (buffer ? glEnableVertexAttribArray : glDisableVertexAttribArray)(first + i);
    if (buffer)
      glVertexAttribPointer(first + i, LAYOUT[i].size, LAYOUT[i].type, LAYOUT[i].type != GL_FLOAT,
                            sizeof(ld_vertex), ld_buffer_offset(LAYOUT[i].offset));
  }
}
