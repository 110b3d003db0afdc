/* The next picture of a page's content shows wherever the pointer has taken the first away. */
#include "effects/passes.h"

static void draw(const ld_drawing *drawing) {
  if (!drawing->frame->behind) return;
  ld_pass pass = {LD_CANVAS, drawing->plan->dirty,
                  .program = {.vertex = {{COMMON_FIELD_GLSL, BEHIND_PICTURE_VERT}},
                              .fragment = {{BEHIND_PICTURE_FRAG}}},
                  .geometry = {LD_DRAW_MESH, .is_behind = true}, .blend = LD_BLEND_UNDER};
  ld_define_field(&pass.program, drawing->frame->has);
  ld_add_pass(drawing->passes, &pass);
}

const ld_effect_hooks ld_behind_effect = {.draw = draw};
