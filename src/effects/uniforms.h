/* An effect's own uniforms, as one list that makes both a C struct and a GLSL block:
 *
 *     #define UNIFORMS(VALUE, TUNED) VALUE(vec4, tint) TUNED(width, 0.3f, .pale = 0.1f)
 *     LD_UNIFORMS(ripple, UNIFORMS)
 *
 * The effect sets each VALUE. A TUNED one is a float, with its usual value and what each situation
 * of scene/situation.h adds to that, or 0. The list gives the type `ripple_uniforms`, the block
 * `ripple_block`, and `ripple_tuned(frame)`, which fills in the tuned values. Put wide types first,
 * so that nothing needs padding. */
#pragma once

#include "scene/frame.h"
#include "scene/pass.h"

typedef struct {
  float usual;
  ld_situation adds;
} ld_tuning;

float ld_tune(const ld_frame *frame, const ld_tuning *tuning);

/* Fills `block` with one float for each. */
void ld_tune_all(const ld_frame *frame, const ld_tuning *tunings, size_t count, void *block);

#define LD_VALUE_FIELD(type, name) ld_glsl_##type name;
#define LD_TUNED_FIELD(name, ...) float name;
#define LD_VALUE_GLSL(type, name) #type " " #name ";"
#define LD_TUNED_GLSL(name, ...) "float " #name ";"
#define LD_SLOT_OF(name) [offsetof(block, name) / sizeof(float)]
#define LD_VALUE_TUNING(type, name) LD_SLOT_OF(name) = {0},
#define LD_TUNED_TUNING(name, usual, ...) LD_SLOT_OF(name) = {usual, {__VA_ARGS__}},

#define LD_UNIFORMS(owner, LIST) \
  typedef struct { \
    _Alignas(16) LIST(LD_VALUE_FIELD, LD_TUNED_FIELD) \
  } owner##_uniforms; \
  _Static_assert(sizeof(owner##_uniforms) <= LD_LARGEST_BLOCK, "too many uniforms"); \
  static const ld_block owner##_block = {#owner "_block", \
                                         "layout(std140) uniform " #owner \
                                         "_block{" LIST(LD_VALUE_GLSL, LD_TUNED_GLSL) "};\n", \
                                         sizeof(owner##_uniforms)}; \
  __attribute__((unused)) static owner##_uniforms owner##_tuned(const ld_frame *frame) { \
    typedef owner##_uniforms block; \
    static const ld_tuning TUNINGS[] = {LIST(LD_VALUE_TUNING, LD_TUNED_TUNING)}; \
    block tuned = {0}; \
    ld_tune_all(frame, TUNINGS, LD_COUNT_OF(TUNINGS), &tuned); \
    return tuned; \
  }
