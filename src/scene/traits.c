#include "scene/traits.h"

#include "scene/camera.h"

/* The share of a wall that perspective shows from the front, and the scene units of wall from which
 * an unlit logo's shapes run together. */
static const float SEEN_HEAD_ON = 0.2f, WIDEST_FLAT_WALL = 0.06f;

bool ld_has_form(const ld_logo *logo, const ld_parameters *parameters) {
  if (!(logo->flags & LD_LOGO_THIN) || logo->flags & LD_LOGO_BEVELLED) return true;
  if (!(logo->flags & LD_LOGO_PICTURE)) return false;
  vec4s facing = ld_model_matrix(parameters, glms_vec2_zero(), false, 0).col[2];
  float seen = glms_vec2_norm((vec2s){{facing.x, facing.y}}) + SEEN_HEAD_ON;
  return seen * ld_box_size(logo->bounds).z > WIDEST_FLAT_WALL;
}

ld_traits ld_traits_of(const ld_scene *scene) {
  ld_traits traits = {0};
  const ld_logo *logos[] = {scene->logo, scene->next_logo, NULL};
  for (const ld_logo **each = logos; *each; each++) {
    uint32_t flags = (*each)->flags;
    if (flags & LD_LOGO_OVERLAY) continue;
    traits.boxed = true;
    *(flags & LD_LOGO_PICTURE ? &traits.traced : &traits.model) = true;
    if (flags & LD_LOGO_ROUNDABLE) traits.roundable = true;
    if (flags & LD_LOGO_ON_BACKDROP) traits.backdrop = true;
    if (ld_has_form(*each, &scene->parameters)) traits.form = true;
  }
  return traits;
}
