#include "effects/passes.h"

void ld_define_field(ld_program_key *program, ld_features has) {
  LD_DEFINE(program, REVEAL, has.reveal);
  LD_DEFINE(program, TRAIL, has.trail);
  LD_DEFINE(program, DROOPS, has.droop);
  LD_DEFINE(program, ROUGH, has.rough);
  LD_DEFINE(program, NOISE_MAP, has.map == LD_MAP_KIND_NOISE);
  LD_DEFINE(program, RADIAL_MAP, has.map == LD_MAP_KIND_RADIAL);
  LD_DEFINE(program, IMAGE_MAP, has.map == LD_MAP_KIND_IMAGE);
  LD_DEFINE(program, READING_MAP, has.map == LD_MAP_KIND_READING);
  LD_DEFINE(program, MAP_BY_LINE, has.map == LD_MAP_KIND_BY_LINE);
}

void ld_add_field(const ld_drawing *drawing, ld_program_key *program, ld_sources *shader) {
  ld_append(shader, COMMON_FIELD_GLSL);
  ld_effects_shape(drawing, program, shader);
}

vec4s ld_downwind(const ld_parameters *p, float spread, float seconds) {
  vec4s wind = {{-p->wind, -p->lift, p->wind, p->lift}};
  /* Against the wind it gets less far. */
  wind = glms_vec4_maxv(glms_vec4_scale(wind, seconds), glms_vec4_scale(wind, 0.5f));
  return glms_vec4_adds(glms_vec4_maxv(wind, glms_vec4_fill(-0.4f * spread)), spread);
}

ld_pass ld_screen_pass(const ld_drawing *drawing, ld_target input, ld_target target) {
  return (ld_pass){
      .target = target,
      .area = drawing->frame->plume,
      .program = {.vertex = {{COMMON_SCREEN_VERT}}, .fragment = {{COMMON_FILTER_GLSL}}},
      .geometry = {LD_DRAW_SCREEN},
      .input = input};
}

ld_target ld_light_target(const ld_drawing *drawing) {
  const ld_target light = ld_light_of(drawing->frame);
  if (!ld_has_drawn(drawing->passes, light))
    ld_add_clear(drawing->passes, light, drawing->frame->plume);
  return light;
}

ld_program_key ld_particle_program(const ld_drawing *drawing) {
  ld_program_key program = {0};
  ld_define_field(&program, drawing->frame->has);
  LD_DEFINE(&program, TEXTURED, drawing->frame->has.textured);
  ld_add_field(drawing, &program, &program.vertex);
  ld_append(&program.vertex, PARTICLES_PARTICLE_GLSL);
  ld_append(&program.vertex, PARTICLES_BIRTH_GLSL);
  return program;
}

/* They are soft and fly anywhere, so multisampling would cost much and add nothing. */
ld_pass ld_particle_pass(const ld_drawing *drawing) {
  const ld_parameters *p = &drawing->frame->parameters;
  bool gathers = p->smoke > 0 || p->bloom > 0;
  ld_pass pass = {.target = gathers ? ld_light_target(drawing) : LD_CANVAS,
                  .area = drawing->frame->plume,
                  .program = ld_particle_program(drawing),
                  .blend = gathers ? LD_BLEND_ADD : LD_BLEND_OVER};
  LD_DEFINE(&pass.program, GATHERED, gathers);
  ld_append(&pass.program.fragment, PARTICLES_PARTICLE_FRAG);
  return pass;
}
