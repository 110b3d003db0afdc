/* The shader programs: one for each pass and set of features, compiled when first needed. */
#pragma once

#include "scene/frame.h"

#include <GLES3/gl3.h>

typedef enum {
  LD_PASS_SURFACE,
  LD_PASS_EDGE,   /* Of the surface, only the light that its edge gives; */
  LD_PASS_RELIEF, /* only how near it is; */
  LD_PASS_LIP,    /* and only the liquid on it. */
  LD_PASS_EMBERS,
  LD_PASS_SHEETS,
  LD_PASS_DROPS,
  LD_PASS_SMEAR,
  LD_PASS_MELT,
  LD_PASS_BLUR,
  LD_PASS_SHADOW,
  LD_PASS_LIGHT,
  LD_PASS_GRID
} ld_pass;

typedef struct ld_program {
  struct ld_program *next;
  ld_pass pass;
  uint32_t features;
  GLuint name, shaders[2];
  GLint per_draw; /* The one uniform that is not the frame's. */
  bool checked;
} ld_program;

/* Zero is an empty cache. */
typedef struct {
  ld_program *first;
} ld_programs;

/* Starts compiling a program without waiting for it. NULL if there is no memory. */
ld_program *ld_programs_prepare(ld_programs *programs, ld_pass pass, uint32_t features);

/* Makes a program current, or else returns NULL with an error. */
const ld_program *ld_programs_use(ld_programs *programs, ld_pass pass, uint32_t features,
                                  ld_error *error);

void ld_programs_destroy(ld_programs *programs);
