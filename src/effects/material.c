#include "effects/material.h"

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  VALUE(vec4, metal_colour) /* Of gold or silver, as linear light. */ \
  VALUE(float, haze)        /* The least blur of a reflection. */ \
  VALUE(float, line_dome)   /* How far each line of words bulges, */ \
  TUNED(dome, 0.46f, 0)     /* and the whole logo. */ \
  TUNED(running, 0, .molten = 1.8f, .molten_block = -1.35f) /* Tilt for each unit of slump. */ \
  TUNED(ambient, 0.04f, .pale = 0.07f) \
  TUNED(glints, 1.5f, .pale = -0.9f) \
  TUNED(dimming, 0, .pale = 1, .thin_on_pale = -0.35f) /* Of bright metal's sides, */ \
  VALUE(float, outline)                                /* and how steeply at the least. */ \
  VALUE(float, colour_floor) /* Light that a coloured metal has where it reflects the dark. */ \
  VALUE(float, bleaching)    /* Of such a metal, where it reflects a lamp. */ \
  TUNED(least_shine, 0.6f, .thin = 0.19f) /* Of a black logo. */ \
  TUNED(deepening, 0, .pale = 0.8f)       /* Of iridescence. */ \
  TUNED(opacity, 0.16f, .pale = 0.24f)    /* Of glass. */ \
  /* A curve for what is reflected. Thin strokes that mirror the dark would be lost against their walls. */ \
  TUNED(lift, 0, .thin = 0.33f) \
  TUNED(black_level, 0, .thin = 0.025f) \
  VALUE(float, gain) VALUE(float, contrast) VALUE(float, ceiling)
/* clang-format on */
LD_UNIFORMS(material, UNIFORMS)

static const vec4s GOLD = {{1, 0.63f, 0.12f}}, SILVER = {{0.94f, 0.97f, 1}};

/* Thin strokes of white metal would look hollow on a pale page, and the smaller the more so. */
static void darken_white_strokes(material_uniforms *u, float share, float pixels_per_unit) {
  float steepening = share * glm_max(1.7f - pixels_per_unit / 130, 0);
  u->contrast = 1 + steepening;
  u->gain = glm_lerp(1, 1.35f, share) * powf(0.7f, steepening);
  u->lift *= 1 - share;
  u->ceiling = 0.92f / glm_max(share, 0.01f);
}

static material_uniforms uniforms_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  const ld_material material = frame->parameters.material;
  bool is_white = material == LD_MATERIAL_CHROME || material == LD_MATERIAL_SILVER;
  material_uniforms u = material_tuned(frame);
  u.metal_colour = material == LD_MATERIAL_GOLD ? GOLD : SILVER;
  u.haze = 0.006f + 1.5f / look->pixels_per_unit;
  u.line_dome = look->pictured ? 0.76f : u.dome;
  u.dimming *= is_white ? 1 : 0.25f;
  u.outline = 0.1f + 900 / (look->pixels_per_unit * look->pixels_per_unit);
  u.colour_floor = look->pictured ? 0.17f : 0.08f;
  u.bleaching = material == LD_MATERIAL_GOLD ? 0.1f : 0.4f;
  u.black_level += material == LD_MATERIAL_IRIDESCENT ? 0.11f : 0.01f;
  darken_white_strokes(&u, is_white ? frame->situation.thin_on_pale : 0, look->pixels_per_unit);
  return u;
}

void ld_add_material(const ld_drawing *drawing, ld_features has, ld_program_key *program,
                     ld_sources *shader) {
  LD_DEFINE(program, LIT, has.lit);
  LD_DEFINE(program, COATED, has.coated);
  LD_DEFINE(program, POLISHED, has.polished);
  if (has.coated || has.polished) {
    material_uniforms u = uniforms_of(drawing->frame);
    ld_add_uniforms(drawing->passes, program, &material_block, &u);
    ld_append(shader, MATERIAL_STUDIO_GLSL);
    ld_append(shader, has.polished ? MATERIAL_POLISH_GLSL : MATERIAL_COAT_GLSL);
  }
  ld_append(shader, COMMON_MATTE_GLSL);
}
