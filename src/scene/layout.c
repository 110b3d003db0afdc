#include "scene/layout.h"

#include "geometry/prepare.h"
#include "scene/camera.h"

/* Scene units: the dust preset's reach, and how far a floating logo strays. */
static const float USUAL_REACH = 0.85f, FLOAT_ROOM = 0.25f;
static const float WIDEST_BLEED = 320, SMALLEST_SMOKING = 300; /* CSS pixels, unless it is given. */
static const float NARROWEST_SMOKING = 4.8f;                   /* Scene units. */

static bool is_fitted(const ld_scene *scene) { return scene->logo->flags & LD_LOGO_FITTED; }
static bool is_overlay(const ld_scene *scene) { return scene->logo->flags & LD_LOGO_OVERLAY; }

static vec2s silhouette_of(const ld_scene *scene, float morph) {
  vec2s half = ld_silhouette(morph < 1 ? scene->logo : scene->next_logo, &scene->parameters);
  if (morph == 0 || morph == 1) return half;
  /* The frame opens for the next logo before it forms, and closes only once the first is gone. */
  vec2s next = ld_silhouette(scene->next_logo, &scene->parameters);
  vec2s both = glms_vec2_maxv(half, next);
  return glms_vec2_lerp(glms_vec2_lerp(half, both, glm_smoothstep(0, 0.5f, morph)), next,
                        glm_smoothstep(0.5f, 1, morph));
}

float ld_natural_aspect(const ld_scene *scene) {
  if (!is_fitted(scene)) return 16.0f / 9;
  vec2s half = silhouette_of(scene, 0);
  return glm_clamp(half.x / half.y, 1.0f / 32, 32);
}

static bool fills_box(const ld_scene *scene) {
  return is_overlay(scene) ||
         (scene->placement.fills && is_fitted(scene) && !scene->parameters.given.zoom);
}

static ld_layout seen_by(const ld_scene *scene, float morph, vec2s size, bool fills) {
  float aspect = size.x / size.y;
  mat4s camera;
  /* An overlay's picture, margins and all, has a fitted logo's diagonal. */
  if (fills && is_overlay(scene))
    camera = ld_filling_camera(glms_vec2_scale_as(size, LD_LOGO_DIAGONAL / 2), aspect);
  else if (fills) camera = ld_filling_camera(silhouette_of(scene, morph), aspect);
  else if (is_fitted(scene))
    camera = ld_fitted_camera(silhouette_of(scene, morph), &scene->parameters, aspect);
  else camera = ld_original_camera(aspect);
  return (ld_layout){.camera = camera,
                     .box_share = {{1, 1}},
                     .pixels_per_unit = camera.col[1].y / camera.col[3].w / 2 * size.y};
}

/* What is already on a page may be any size, and a hand is always the same. So the brush grows more
 * slowly than it does: 22 pixels on a 32-pixel mark, and 115 on a headline of 1200. Any cut but
 * grains lies deeper within it, and on a large one gets a wider one. */
static float brush_scale_of(const ld_scene *scene, float morph, vec2s size, float pixels_per_unit) {
  const ld_parameters *p = &scene->parameters;
  if (p->brush > 0) return p->brush / pixels_per_unit / (p->radius + p->transition_size);
  float diagonal = glms_vec2_norm(size);
  bool has_grains = p->cut == LD_CUT_GRAINS && !ld_is_post(p);
  float wider = has_grains ? 0 : 1.25f * glm_min(diagonal / 900, 1);
  if (is_overlay(scene)) return (3.25f + wider) * sqrtf(diagonal) / pixels_per_unit / USUAL_REACH;
  if (has_grains || !is_fitted(scene)) return 1;
  /* A hole that suits a word would be lost in a square logo, or in a tiny one. A melt's
   * also grows downwards. */
  vec2s half = silhouette_of(scene, morph);
  return glm_clamp(glm_max(sqrtf(half.x * half.y), 40 / pixels_per_unit), 1,
                   p->drips > 0 ? 1.5f : 1.7f);
}

static float bleed_of(const ld_scene *scene, const ld_layout *layout, vec2s size, bool rests) {
  const ld_parameters *p = &scene->parameters;
  float dust = glm_max(scene->extent.reach, scene->next_logo ? LD_PARTICLE_REACH : 0);
  float room = glm_max(p->offset_distance + 0.05f, dust) * layout->brush_scale +
               (p->float_ || p->follow ? FLOAT_ROOM : 0);
  /* A box of its own is room enough, unless it is too small for any plume. A window cannot spill.
   */
  bool may_spill = scene->extent.is_plume && !scene->placement.fixed_pixels;
  float lacking =
      glm_max(SMALLEST_SMOKING - glm_min(size.x, size.y),
              NARROWEST_SMOKING * layout->brush_scale * layout->pixels_per_unit - size.x);
  float widest = fills_box(scene) ? WIDEST_BLEED
                 : may_spill      ? glm_min(lacking / 2, WIDEST_BLEED)
                                  : 0;
  float bleed = glm_min(room * layout->pixels_per_unit, widest);
  if (p->given.bleed) bleed = rests ? glm_min(p->bleed, bleed) : p->bleed;
  /* It gives way before the logo would have to lose pixels. */
  float ratio = scene->placement.pixel_ratio, x = size.x * ratio, y = size.y * ratio;
  float most = glm_min(LD_LONGEST_SIDE - glm_max(x, y),
                       (sqrtf((x - y) * (x - y) + 4 * LD_MOST_PIXELS) - x - y) / 2) /
               2;
  /* It is whole pixels of the screen, and of CSS too where that can be. */
  float grid = ratio == rintf(ratio) ? 1 : ratio;
  return floorf(glm_max(glm_min(bleed * grid + 0.5f, (most - 1) * grid / ratio), 0)) / grid;
}

static ld_layout in_box(const ld_scene *scene, float morph, vec2s size) {
  ld_layout layout = seen_by(scene, morph, size, fills_box(scene));
  layout.brush_scale = brush_scale_of(scene, morph, size, layout.pixels_per_unit);
  layout.css_per_unit = layout.pixels_per_unit;
  return layout;
}

static ld_layout layout_of(const ld_scene *scene, double time, bool rests) {
  vec2s size = {{scene->placement.width, scene->placement.height}};
  if (!(size.x > 0 && size.y > 0)) size = (vec2s){{300, 300}};
  float morph = ld_scene_morph(scene, time);
  /* The canvas keeps its size throughout a morph. */
  ld_layout first = in_box(scene, 0, size), layout = morph > 0 ? in_box(scene, morph, size) : first;
  layout.bleed = bleed_of(scene, &first, size, rests);
  layout.box_share = glms_vec2_div(size, glms_vec2_adds(size, 2 * layout.bleed));
  layout.underlay = is_overlay(scene) ? scene->placement.underlay : LD_UNDERLAY_NONE;
  return layout;
}

ld_layout ld_layout_of(const ld_scene *scene, double time) { return layout_of(scene, time, false); }

ld_layout ld_layout_at_rest(const ld_scene *scene) {
  bool stays_in_box = is_fitted(scene) && !scene->parameters.given.zoom;
  return layout_of(scene, scene->time, stays_in_box && !scene->placement.fixed_pixels);
}

ld_layout ld_layout_for_picture(const ld_scene *scene, double time, vec2s size) {
  ld_layout layout = seen_by(scene, ld_scene_morph(scene, time), size, false);
  ld_layout on_page = ld_layout_of(scene, time);
  layout.brush_scale = on_page.brush_scale;
  layout.css_per_unit = on_page.css_per_unit;
  return layout;
}
