#include "scene/situation.h"

ld_situation ld_situation_of(const ld_scene *scene, const ld_logo *logo, float line_height) {
  const ld_colour page = scene->page;
  float pale = glm_smoothstep(0.3f, 0.75f, 0.3f * page.r + 0.6f * page.g + 0.1f * page.b);
  /* 1 if its first line is as long and low as words are, and 0 if that is square. */
  float wordiness =
      ld_saturate(1.3f - 1.3f * line_height / glm_max(ld_box_size(logo->bounds).x, 1e-6f));
  float thin = logo->flags & LD_LOGO_OVERLAY ? wordiness : 0;
  float deep = logo->flags & LD_LOGO_THIN ? (1 - wordiness) / 2 : 1;
  float molten = glm_min(2 * scene->parameters.drips, 1);
  return (ld_situation){.pale = pale,
                        .thin = thin,
                        .thin_on_pale = thin * pale,
                        .deep_on_dark = deep * (1 - pale),
                        .deep_on_pale = deep * pale,
                        .clean_on_pale = (1 - scene->parameters.soot) * pale,
                        .molten = molten,
                        .molten_thin = molten * thin,
                        .molten_block = molten * glm_min((1 - wordiness) / 0.75f, 1)};
}
