#include "scene/map.h"

#include "scene/look.h"

static const float ORDER_ROUGHNESS = 0.2f;
static const float BLAST = 3; /* Scene units a second, at which dust leaves a click. */

static void set_roughness(float roughness, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->roughness = roughness;
  /* A ragged cut has fine noise of its own, and so has a post effect. */
  look->rough_span = ld_is_post(&frame->parameters)
                         ? 3 * look->brush_scale
                         : (frame->has.ragged ? 50.0f : 14) * look->noise_size;
  frame->has.rough = roughness > 0;
}

static void set_plain_map(ld_map map, ld_frame *frame) {
  frame->uniforms.look.map_slope =
      (vec2s){{(float)((map == LD_MAP_RIGHT) - (map == LD_MAP_LEFT)),
               (float)((map == LD_MAP_UP || map == LD_MAP_RADIAL) - (map == LD_MAP_DOWN))}};
  /* Each line melts by itself, or the drips of one that has gone would hang from nothing. */
  frame->has.map = map == LD_MAP_NOISE           ? LD_MAP_KIND_NOISE
                   : map == LD_MAP_RADIAL        ? LD_MAP_KIND_RADIAL
                   : map == LD_MAP_IMAGE         ? LD_MAP_KIND_IMAGE
                   : frame->situation.molten > 0 ? LD_MAP_KIND_BY_LINE
                                                 : LD_MAP_KIND_STRAIGHT;
}

/* A radial map reaches 1 at the corner of the box that is furthest from its centre. */
static vec4s circle_of(const ld_scene *scene, vec2s centre, float blast) {
  ld_box box = scene->logo->bounds;
  if (scene->next_logo) box = ld_box_union(box, scene->next_logo->bounds);
  vec2s off_centre = glms_vec2_sub(centre, glms_vec2(ld_box_centre(box)));
  vec2s far = glms_vec2_muladds(glms_vec2(ld_box_size(box)), 0.5f, glms_vec2_abs(off_centre));
  return (vec4s){{centre.x, centre.y, glm_max(glms_vec2_norm(far), 1e-6f), blast}};
}

/* In reading order, or outward from an origin. A logo forms by burning in reverse, so then its end
 * must be what burns first. */
static void set_order(const ld_scene *scene, bool forms, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->map_slope = (vec2s){{scene->placement.right_to_left ? -1 : 1, forms ? -1 : 1}};
  bool blasts = scene->has_origin && !forms && !scene->next_logo;
  look->map_circle = circle_of(scene, scene->origin, blasts ? BLAST : 0);
  frame->has.map = scene->has_origin ? LD_MAP_KIND_RADIAL : LD_MAP_KIND_READING;
  const ld_parameters *p = &scene->parameters;
  set_roughness(p->given.roughness && !scene->next_logo ? p->roughness : ORDER_ROUGHNESS, frame);
}

static void set_own_map(const ld_scene *scene, ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  bool is_words = p->given.text || frame->logo->flags & LD_LOGO_OVERLAY;
  bool forms = scene->forming || (p->trigger == LD_TRIGGER_VISIBLE &&
                                  (!scene->formed || (scene->progress.running && !scene->playing)));
  if (scene->has_origin ||
      (forms && !p->given.map && (is_words || p->map == LD_MAP_LEFT || p->map == LD_MAP_RIGHT))) {
    set_order(scene, forms, frame);
    return;
  }
  bool lacks_map = p->map == LD_MAP_IMAGE && !scene->has_image[LD_SLOT_MAP];
  bool bursts = p->trigger == LD_TRIGGER_CLICK;
  /* Melted from their foot, thin strokes would each end in a drop. */
  ld_map map = !p->given.map && frame->situation.molten_thin > 0.5f ? LD_MAP_RIGHT : p->map;
  set_plain_map(bursts ? LD_MAP_RADIAL : lacks_map ? LD_MAP_NOISE : map, frame);
  set_roughness(p->roughness, frame);
  vec2s centre = bursts ? scene->origin : glms_vec2(ld_box_centre(frame->logo->bounds));
  frame->uniforms.look.map_circle = circle_of(scene, centre, bursts ? BLAST : 0);
}

/* The first logo goes in order, and the next one forms in it. A second layer turns its map round by
 * itself. */
static void set_morph(const ld_scene *scene, float morph, ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  frame->morph = (ld_morph){morph,
                            {ld_box_of(scene->logo), ld_box_of(scene->next_logo)},
                            {scene->gaps, scene->next_gaps}};
  frame->area = (scene->logo->area + scene->next_logo->area) / 2;
  look->map_shear = look->swell = 0;
  set_order(scene, morph > 0.5f && !ld_is_post(&scene->parameters), frame);
  frame->has.morph = true;
}

void ld_set_map(const ld_scene *scene, float morph, ld_frame *frame) {
  if (morph > 0 && morph < 1) set_morph(scene, morph, frame);
  else set_own_map(scene, frame);
}
