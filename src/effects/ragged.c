/* The surface burns back along a frayed line of heat, with char ahead of it. */
#include "effects/effect.h"

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  VALUE(vec4, core_colour) VALUE(vec4, outline_colour) VALUE(vec4, char_colour) \
  TUNED(fray, 1, .molten = -1, .molten_block = 0.25f) \
  /* These scale `border-size` and `edge-width`. */ \
  TUNED(rim_width, 1, .molten_thin = -0.3f, .molten_block = -0.71f) \
  TUNED(front_width, 1, .molten_thin = -0.51f) \
  TUNED(heat_falloff, 1, .molten_block = -0.26f) \
  TUNED(widening, 0, .thin = 0.55f, .molten_thin = -0.55f) /* Thin strokes catch little of a line. */ \
  /* The heats at which the core and the outline begin. */ \
  TUNED(core_start, 0.62f, .pale = -0.32f) \
  TUNED(outline_start, 0.87f, .thin = -0.2f) \
  TUNED(charring, 1, .pale = 0.25f, .molten = -0.55f, .molten_block = 0.41f) \
  TUNED(lee_char, 7, .molten = -7, .molten_block = 5.25f) /* In widths of the heat. */
/* clang-format on */
LD_UNIFORMS(ragged, UNIFORMS)

static ragged_uniforms uniforms_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  const ld_situation *now = &frame->situation;
  const vec4s edge = look->edge_colour;
  ragged_uniforms u = ragged_tuned(frame);
  /* White heat would be lost against a white page, and grey under a melt's flames. A yellow outline
   * would be lost too, so it deepens to amber. */
  float colouring = glm_min(now->pale + now->molten_block, 1), yellow = glm_max(edge.g - 0.36f, 0);
  for (int i = 0; i < 3; i++) {
    float coloured = 2.2f * sqrtf(edge.raw[i]) - 0.4f + 1.6f * edge.b * edge.b;
    u.core_colour.raw[i] = look->glow * glm_lerp(1.5f, coloured, colouring);
    u.outline_colour.raw[i] = powf(edge.raw[i], 1.5f + 2.5f * yellow) * (1 - 0.8f * yellow);
    u.char_colour.raw[i] = 0.09f * glm_lerp(edge.raw[i], 0.4f, 0.7f * now->molten) + 0.006f;
  }
  u.outline_colour.a = now->pale * glm_min(look->edge_intensity, 1);
  return u;
}

static void shade(const ld_drawing *drawing, ld_features has, ld_program_key *program) {
  if (!has.ragged) return;
  ragged_uniforms u = uniforms_of(drawing->frame);
  ld_add_uniforms(drawing->passes, program, &ragged_block, &u);
  ld_append(&program->fragment, RAGGED_CUT_GLSL);
}

const ld_effect_hooks ld_ragged_effect = {.shade = shade};
