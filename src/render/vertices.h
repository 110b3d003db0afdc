/* Buffers of ld_vertex. */
#pragma once

#include <GLES3/gl3.h>
#include <stddef.h>

/* Position, direction, uv, colour and normal: the order of the shaders' locations. */
#define LD_VERTEX_ATTRIBUTES 5

/* Makes a buffer that never changes, and leaves it bound. */
GLuint ld_buffer_make(GLenum target, const void *data, size_t size);

/* Feeds a buffer of vertices to the attributes from `first`, or with 0 turns them off. */
void ld_feed_attributes(GLuint buffer, GLuint first);

/* GL takes offsets into buffers as pointers. */
static inline const void *ld_buffer_offset(size_t offset) {
  return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}
