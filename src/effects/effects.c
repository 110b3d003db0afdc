#include "effects/effect.h"

static const ld_effect_hooks *const EFFECTS[] = {
#define LD_EFFECT(name) &ld_##name##_effect,
#include "logo_dissolve_table.h"
    NULL};

ld_extent ld_effects_extent(const ld_parameters *parameters) {
  ld_extent all = {0};
  for (const ld_effect_hooks *const *each = EFFECTS; *each; each++) {
    ld_extent own = (*each)->extent ? (*each)->extent(parameters) : (ld_extent){0};
    if (own.reach > 0 && glms_vec4_max(own.around) == 0) own.around = glms_vec4_fill(LD_EVERYWHERE);
    all = (ld_extent){glm_max(all.reach, own.reach), glm_max(all.settling, own.settling),
                      all.is_plume || own.is_plume, all.has_tiers || own.has_tiers,
                      glms_vec4_maxv(all.around, own.around)};
  }
  return all;
}

void ld_effects_shape(const ld_drawing *drawing, ld_program_key *program, ld_sources *shader) {
  for (const ld_effect_hooks *const *each = EFFECTS; *each; each++) {
    const char *source = (*each)->shape ? (*each)->shape(drawing, program) : NULL;
    if (source) ld_append(shader, source);
  }
}

void ld_effects_shade(const ld_drawing *drawing, ld_features has, ld_program_key *program) {
  for (const ld_effect_hooks *const *each = EFFECTS; *each; each++)
    if ((*each)->shade) (*each)->shade(drawing, has, program);
}

void ld_effects_emit(const ld_drawing *drawing, ld_target target) {
  for (const ld_effect_hooks *const *each = EFFECTS; *each; each++)
    if ((*each)->emit) (*each)->emit(drawing, target);
}

void ld_effects_draw(const ld_frame *frame, const ld_plan *plan, ld_passes *passes) {
  passes->count = passes->block_count = 0;
  for (const ld_effect_hooks *const *each = EFFECTS; *each; each++)
    if ((*each)->draw) (*each)->draw(&(ld_drawing){frame, plan, passes});
}
