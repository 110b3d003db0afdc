/* The dust of one logo flies over and forms the next: as smoke, as embers, or both. */
#include "effects/embers.h"
#include "effects/smoke.h"

/* Where the look has no dust of its own. */
static const float LEAST_EMBERS = 0.7f;

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  /* The corner and size of each logo, and the gaps between its lines. */ \
  VALUE(vec4, from_box) VALUE(vec4, to_box) VALUE(vec4, from_gaps) VALUE(vec4, to_gaps) \
  VALUE(float, morph) /* 0 to 1, from one to the next. */
/* clang-format on */
LD_UNIFORMS(morph, UNIFORMS)

static void add_journey(const ld_drawing *drawing, ld_pass pass, const char *main) {
  const ld_morph *way = &drawing->frame->morph;
  morph_uniforms u = {way->boxes[0], way->boxes[1], way->gaps[0], way->gaps[1], way->share};
  ld_add_uniforms(drawing->passes, &pass.program, &morph_block, &u);
  ld_append(&pass.program.vertex, MORPH_PATH_GLSL);
  ld_append(&pass.program.vertex, main);
  ld_add_pass(drawing->passes, &pass);
}

static void draw(const ld_drawing *drawing) {
  const ld_parameters *p = &drawing->frame->parameters;
  if (!drawing->frame->has.morph || !ld_frame_has_dust(drawing->frame)) return;
  float embers = glm_max(p->embers, p->smoke > 0 ? 0 : LEAST_EMBERS);
  if (p->smoke > 0) add_journey(drawing, ld_smoke_pass(drawing), MORPH_SMOKE_VERT);
  if (embers > 0) add_journey(drawing, ld_ember_pass(drawing, embers), MORPH_EMBER_VERT);
}

const ld_effect_hooks ld_morph_effect = {.draw = draw};
