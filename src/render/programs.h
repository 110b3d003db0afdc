/* The shader programs: one for each set of features, compiled when first needed. */
#pragma once

#include "scene/frame.h"

#include <GLES3/gl3.h>

typedef enum { LD_PASS_SURFACE, LD_PASS_EMBERS, LD_PASS_GRID } ld_pass;

/* Texture units. */
typedef enum {
  LD_UNIT_MAP,
  LD_UNIT_SURFACE,
  LD_UNIT_TO,
  LD_UNIT_NOISE,
  LD_UNIT_PART
} ld_texture_unit;

typedef struct {
  ld_pass pass;
  uint32_t features;
  GLuint name;
  GLint part_alpha;
  bool configured;
} ld_program;

/* Zero is an empty cache. */
typedef LD_LIST(ld_program) ld_programs;

/* Starts compiling a program without waiting for it. */
ld_program *ld_programs_prepare(ld_programs *programs, ld_pass pass, uint32_t features);

/* Makes a program current. The pointer lasts until the next call. */
const ld_program *ld_programs_use(ld_programs *programs, ld_pass pass, uint32_t features);

void ld_programs_destroy(ld_programs *programs);
