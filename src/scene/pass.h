/* A frame as a list of passes: what is drawn, into what, how it blends and within which rectangle.
 * It is plain data. Effects write it, and the renderer draws or compiles it. */
#pragma once

#include "base/rect.h"
#include "geometry/sample.h"

enum { LD_MOST_SOURCES = 36, LD_MOST_PASSES = 64, LD_LARGEST_BLOCK = 256 };

/* Each effect may have a block of uniforms, and so have the materials and post/contract.glsl. */
enum {
#define LD_EFFECT(name) LD_BLOCK_OF_##name,
#include "logo_dissolve_table.h"
  LD_BLOCK_OF_materials,
  LD_BLOCK_OF_contract,
  LD_MOST_BLOCKS
};

/* A block of uniforms. The GLSL declares it, under that name. */
typedef struct {
  const char *name, *glsl;
  size_t size;
} ld_block;

/* Strings that last for ever. Zero is none. */
typedef struct {
  const char *items[LD_MOST_SOURCES];
} ld_sources;

/* What a program is made of, which is also how it is found again. Each of its two shaders is the
 * frame's uniforms, `common`, which has macros and blocks, common/base.glsl, and its own sources.
 */
typedef struct {
  ld_sources common, vertex, fragment;
  /* A user's text, which ends the fragment shader. So that no name of ours is in its way, such a
   * program has neither the frame's uniforms nor common/base.glsl. */
  const char *custom;
} ld_program_key;

/* Unless it is there already. */
void ld_append(ld_sources *sources, const char *source);

/* Gives a program a constant bool. A true one is a macro, for code that only #ifdef can leave out.
 */
#define LD_DEFINE(program, name, condition) \
  ld_append(&(program)->common, \
            (condition) ? "#define " #name " true\n" : "const bool " #name "=false;\n")

/* Where a pass draws, and what a later one may read. Any name but these two is a texture of half
 * floats, where the driver has them, which the renderer keeps. */
typedef struct {
  const char *name;
  int mip; /* How many times the frame's size is halved. */
  bool has_depth;
  bool has_mips; /* It has eight bits instead, and can be read with a blur. */
} ld_target;

/* The canvas's multisampled twin has a depth buffer, and cannot be read. */
extern const char LD_MULTISAMPLED_NAME[];
#define LD_CANVAS ((ld_target){0})
#define LD_MULTISAMPLED ((ld_target){LD_MULTISAMPLED_NAME})

/* An area that goes past the frame's, to the end of any texture. */
#define LD_ALL_OF_A_TARGET ((ld_rect){0, 0, INT16_MAX, INT16_MAX})

typedef enum {
  LD_BLEND_OVER,          /* Straight alpha in, and premultiplied out. */
  LD_BLEND_PREMULTIPLIED, /* The same, for a colour that has its alpha in it. */
  LD_BLEND_UNDER,         /* Such a colour, beneath what is there. */
  LD_BLEND_NONE,
  LD_BLEND_ADD,
  LD_BLEND_MAX,
  LD_BLEND_SCREEN, /* It only brightens. */
  LD_BLEND_DARKEN, /* By its alpha. */
} ld_blend;

typedef enum { LD_DEPTH_IGNORE, LD_DEPTH_TEST, LD_DEPTH_WRITE } ld_depth;

typedef enum {
  LD_DRAW_NOTHING,
  LD_DRAW_SCREEN, /* One triangle over the whole target, for common/screen.vert. */
  LD_DRAW_MESH,   /* The logo, part by part. */
  LD_DRAW_POINTS, /* One for each sample, if it has any. */
  LD_DRAW_QUADS,  /* A strip of four vertices for each sample. */
  LD_DRAW_STRIPS, /* The rest have no attributes. */
  LD_DRAW_TRIANGLES,
  LD_DRAW_LINES,
} ld_shape;

typedef struct {
  ld_shape shape;
  uint32_t count;  /* Of the samples that are drawn, from the first; or of vertices. */
  uint32_t copies; /* Instances. Zero is one. */

  /* Points of the logo's surface. In a morph, those of the next logo are five more attributes. */
  ld_sampling sampling;
  uint32_t samples;
  float left, right; /* Unless both are 0, sorted samples far outside them are left out. */

  bool is_behind;   /* The mesh is the frame's `behind`, which has parts like its logo's. */
  bool has_colours; /* A mesh's parts are compiled with theirs. */
  bool is_opaque;   /* Those that have no alpha need no blending. */
} ld_geometry;

typedef struct {
  ld_target target;
  ld_rect area; /* In the frame's pixels. */
  bool clears;  /* First: to the page on the canvas and its twin, and elsewhere to nothing. */
  bool ignores_page;

  ld_program_key program;
  ld_geometry geometry;
  ld_blend blend;
  ld_depth depth;
  ld_target input, other_input; /* `input_image` and `other_image` in GLSL. */
  /* One uniform that may differ from pass to pass. The renderer sets a mesh's; and a screen's z, to
   * the texels of `input` that there are to a pixel. A screen reads only within the frame's plume.
   */
  vec4s per_draw;

  bool resolves;       /* Last: merges the samples of the canvas's twin, and keeps that picture. */
  bool shows_resolved; /* Copies it to the target. */
  bool makes_mips;
} ld_pass;

typedef struct {
  ld_pass items[LD_MOST_PASSES];
  int count, block_count;
  struct {
    const ld_block *block;
    char values[LD_LARGEST_BLOCK];
  } uniforms[LD_MOST_BLOCKS];
} ld_passes;

void ld_add_pass(ld_passes *passes, const ld_pass *pass);
void ld_add_clear(ld_passes *passes, ld_target target, ld_rect area);

/* Gives a block its values for this frame, and a program that block. */
void ld_add_uniforms(ld_passes *passes, ld_program_key *program, const ld_block *block,
                     const void *values);

/* The texels that an area of the frame touches, and the centres of the outermost. */
ld_rect ld_texels_of(ld_target target, ld_rect area);
vec4s ld_texel_centres(ld_target target, ld_rect area);

bool ld_is_same_target(ld_target one, ld_target other);

/* Whether any pass so far has that target. */
bool ld_has_drawn(const ld_passes *passes, ld_target target);
