/* Lays what has added up in the light's target, and its bloom, over the surface and the page: as
 * light on a dark page, as ink on a pale one, and as powder where it keeps the logo's colours. */
#include "effects/bloom.h"
#include "effects/passes.h"
#include "effects/smoke.h"

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  VALUE(vec4, sheath) \
  VALUE(vec4, bloom_area) \
  VALUE(float, bloom_scale) /* Its texels to a pixel. */ \
  TUNED(bloom_gain, 2, .pale = -1.65f, .clean_on_pale = 0.4f) \
  TUNED(fold_blur, 0.3f, .pale = -0.2f) /* Pixels. */ \
  /* As light. A soft letter's flame hides more, or it would be lost against the bright metal. */ \
  TUNED(hiding, 1, .molten = 7, .molten_block = -5.25f) \
  TUNED(shadow, 0.85f, .thin = -0.6f) \
  VALUE(float, compression) \
  /* As ink. A solid gives a layer of flame from each wall, so each has less body. */ \
  TUNED(inking, 0, .pale = 1) \
  TUNED(body, 1, .deep_on_pale = -0.23f) \
  /* As powder. */ \
  TUNED(lone_tone, 1, .pale = -2.2f) \
  TUNED(powder_shade, 0, .pale = 0.23f) \
  VALUE(float, least_peak) /* Of thickness, below which one particle does not stand out. */
/* clang-format on */
LD_UNIFORMS(light, UNIFORMS)

static light_uniforms uniforms_of(const ld_frame *frame) {
  const ld_parameters *p = &frame->parameters;
  const ld_look *look = &frame->uniforms.look;
  light_uniforms u = light_tuned(frame);
  vec3s both =
      glms_vec3_adds(glms_vec3(glms_vec4_add(look->edge_colour, look->ember_colour)), 0.01f);
  vec3s hue = glms_vec3_divs(both, glms_vec3_max(both));
  u.sheath = glms_vec4(glms_vec3_lerp(hue, glms_vec3_one(), p->soot), 1);
  u.bloom_scale = 1 / (float)(1 << ld_bloom_target(frame).mip);
  u.bloom_area = ld_texel_centres(ld_bloom_target(frame), frame->plume);
  u.bloom_gain *= p->bloom;
  u.fold_blur *= look->keeps_colour ? 0 : 1;
  u.compression = 0.65f - 0.2f * ld_cohesion_of(p);
  u.least_peak = 0.08f + (p->smoke > 0 ? 3 * ld_smoke_particle_alpha(frame) : 0);
  return u;
}

static ld_pass pass_over_canvas(const ld_drawing *drawing, ld_blend blend) {
  light_uniforms u = uniforms_of(drawing->frame);
  ld_pass pass = ld_screen_pass(drawing, ld_light_of(drawing->frame), LD_CANVAS);
  pass.blend = blend;
  ld_add_uniforms(drawing->passes, &pass.program, &light_block, &u);
  return pass;
}

/* Light that only brightens would be lost on a bright surface, so smoke darkens that first. */
static void add_shadow(const ld_drawing *drawing) {
  ld_pass pass = pass_over_canvas(drawing, LD_BLEND_DARKEN);
  /* On a page that the canvas paints, the end of the surface's area would show. */
  if (drawing->frame->page.a == 0)
    pass.area = ld_rect_intersection(pass.area, ld_pixels_of_surface(drawing->frame, true));
  ld_append(&pass.program.fragment, LIGHT_SHADOW_FRAG);
  ld_add_pass(drawing->passes, &pass);
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (!ld_has_drawn(drawing->passes, ld_light_of(frame))) return;
  /* On a dark page light only brightens the surface, and so never dulls the hottest of its edge. A
   * melt has no need of that, since its lip is drawn later. */
  bool brightens = !frame->uniforms.look.keeps_colour && frame->situation.pale == 0 &&
                   frame->situation.molten == 0;
  /* A morph's smoke would soot the logo that it is forming. */
  if (brightens && frame->parameters.smoke > 0 && ld_frame_has_dust(frame) && !frame->has.morph)
    add_shadow(drawing);

  ld_pass pass = pass_over_canvas(drawing, brightens ? LD_BLEND_SCREEN : LD_BLEND_PREMULTIPLIED);
  if (ld_has_drawn(drawing->passes, ld_bloom_target(frame)))
    pass.other_input = ld_bloom_target(frame);
  LD_DEFINE(&pass.program, BLOOM, pass.other_input.name);
  ld_append(&pass.program.fragment, LIGHT_DUST_GLSL);
  ld_append(&pass.program.fragment, LIGHT_COMPOSITE_FRAG);
  ld_add_pass(drawing->passes, &pass);
}

const ld_effect_hooks ld_light_effect = {.draw = draw};
