/* The dust of one logo flies over and forms the next: as smoke, as embers, or both. */
#include "effects/embers.h"
#include "effects/smoke.h"

/* Where the look has no dust of its own. */
static const float LEAST_EMBERS = 0.7f;
/* CSS pixels of content that take all of those. On less they would be a blot. */
static const float FULL_AREA = 16000;

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  /* The corner and size of each logo, and the gaps between its lines. */ \
  VALUE(vec4, from_box) VALUE(vec4, to_box) VALUE(vec4, from_gaps) VALUE(vec4, to_gaps) \
  VALUE(float, morph) /* 0 to 1, from one to the next. */ \
  VALUE(float, ember_share) /* How much of the embers' colour the dust takes on the way. */
/* clang-format on */
LD_UNIFORMS(morph, UNIFORMS)

static void add_journey(const ld_drawing *drawing, ld_pass pass, const char *main) {
  const ld_morph *way = &drawing->frame->morph;
  morph_uniforms u = {way->boxes[0], way->boxes[1], way->gaps[0],
                      way->gaps[1],  way->share,    ld_frame_crumbles(drawing->frame) ? 0.3f : 1};
  ld_add_uniforms(drawing->passes, &pass.program, &morph_block, &u);
  ld_append(&pass.program.vertex, MORPH_PATH_GLSL);
  ld_append(&pass.program.vertex, main);
  ld_add_pass(drawing->passes, &pass);
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  const ld_parameters *p = &frame->parameters;
  if (!frame->has.morph || !ld_frame_has_dust(frame)) return;
  float embers = glm_max(p->embers, p->smoke > 0 ? 0 : LEAST_EMBERS);
  if (frame->logo->flags & LD_LOGO_OVERLAY)
    embers *=
        glm_clamp(frame->area * frame->css_per_unit * frame->css_per_unit / FULL_AREA, 0.01f, 1);
  if (p->smoke > 0) add_journey(drawing, ld_smoke_pass(drawing), MORPH_SMOKE_VERT);
  if (embers > 0) add_journey(drawing, ld_ember_pass(drawing, embers), MORPH_EMBER_VERT);
}

const ld_effect_hooks ld_morph_effect = {.draw = draw};
