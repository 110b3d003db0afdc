/* Particles that leave the cut, and each fly alone. */
#include "effects/embers.h"

#include "effects/passes.h"

static const float WIDTH = 0.013f, LONGEST_STREAK = 0.07f, WORD_BOX_AREA = 2.6f; /* Scene units. */

#define UNIFORMS(VALUE, TUNED) VALUE(float, width) VALUE(float, longest_streak)
LD_UNIFORMS(embers, UNIFORMS)

static ld_extent extent(const ld_parameters *p) {
  return p->embers > 0 ? (ld_extent){LD_PARTICLE_REACH, LD_PARTICLE_LIFE,
                                     .around = ld_downwind(p, 0.8f, 2.4f)}
                       : (ld_extent){0};
}

ld_pass ld_ember_pass(const ld_drawing *drawing, float share) {
  const ld_look *look = &drawing->frame->uniforms.look;
  embers_uniforms u = embers_tuned(drawing->frame);
  /* A square logo has far more surface than a word, for the same number of embers. */
  u.width = WIDTH * glm_clamp(sqrtf(look->box.z * look->box.w / WORD_BOX_AREA), look->brush_scale,
                              1.6f * look->brush_scale);
  u.longest_streak = LONGEST_STREAK * look->brush_scale;
  ld_pass pass = ld_particle_pass(drawing);
  pass.geometry = (ld_geometry){LD_DRAW_POINTS, (uint32_t)(share * LD_MOST_EMBERS),
                                .sampling = LD_SAMPLING_EMBERS, .samples = LD_MOST_EMBERS};
  ld_add_uniforms(drawing->passes, &pass.program, &embers_block, &u);
  ld_append(&pass.program.vertex, PARTICLES_AIR_GLSL);
  ld_append(&pass.program.vertex, EMBERS_EMBER_GLSL);
  return pass;
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (frame->parameters.embers == 0 || !ld_frame_has_dust(frame) || frame->has.morph) return;
  float scale = glm_max(frame->uniforms.look.brush_scale, 1);
  ld_pass pass = ld_ember_pass(drawing, frame->parameters.embers / (scale * scale));
  ld_append(&pass.program.vertex, EMBERS_EMBER_VERT);
  ld_add_pass(drawing->passes, &pass);
}

const ld_effect_hooks ld_embers_effect = {.extent = extent, .draw = draw};
