/* The shader programs, each compiled when its key is first seen. */
#pragma once

#include "logo_dissolve.h"
#include "scene/pass.h"

#include <GLES3/gl3.h>

typedef struct ld_program {
  struct ld_program *next;
  ld_program_key key;
  GLuint name, shaders[2];
  bool is_linked, has_drawn;
  bool checked;
  /* The rest is known once it has been. */
  GLint per_draw, input_area;
  uint32_t units; /* A bit for each ld_texture_unit that it reads. */
} ld_program;

/* Zero is an empty cache. */
typedef struct {
  ld_program *first;
  ld_shader_host host;
  /* Each is on the binding after its place here. The frame's uniforms are on 0. */
  const ld_block *blocks[LD_MOST_BLOCKS + 1];
} ld_programs;

/* Finds a program, or starts to compile it. NULL after an error, and while the host is fetching its
 * sources. */
ld_program *ld_programs_find(ld_programs *programs, const ld_program_key *key, ld_error *error);

/* Whether using it would not have to wait for the compiler. */
bool ld_program_is_linked(const ld_programs *programs, ld_program *program);

/* Makes a program current, or else returns NULL with an error. Its blocks must have bindings. */
ld_program *ld_programs_use(ld_programs *programs, const ld_program_key *key, ld_error *error);

/* Gives a block one, if it has none. */
GLuint ld_programs_binding(ld_programs *programs, const ld_block *block);

void ld_programs_destroy(ld_programs *programs);
