#include "scene/smoke.h"

#include "geometry/prepare.h"

/* Over a word. Light needs fewer than paint, since its halo fills the gaps. */
static const float DUST_GRAINS = 600000, FLAME_GRAINS = 250000;
static const float GRAINS_A_PIXEL = 40, FEWEST_COPIES = 16;
/* How many times over the thickest smoke covers the surface that it leaves. */
static const float DUST_LAYERS = 3.8f, FLAME_LAYERS = 2.6f;
static const float SPARKS = 420, FLAKES = 3200; /* Over a word: of a flame, and of dust. */
static const float SHEET_NODES = 12000;
enum { FEWEST_POINTS = 1024, MOST_POINTS = 32768 };

/* A trail cuts the far walls of a solid too. */
static bool cuts_through(const ld_frame *frame) {
  return frame->features & LD_WITH_TRAIL && !(frame->logo->flags & LD_LOGO_THIN);
}

/* A ball around all that the pointer has cut within the history. */
static vec4s reach_of(const ld_frame *frame) {
  const ld_uniforms *uniforms = &frame->uniforms;
  /* No cut lies further across the front than this. */
  float front = 0.65f * uniforms->look.transition_size, radius = 0;
  ld_box box = LD_EMPTY_BOX;
  for (int i = 0; i < LD_HISTORY_LENGTH; i++) {
    bool burning = uniforms->states[i].z != uniforms->states[0].z;
    if (burning || frame->features & (LD_WITH_REVEAL | LD_WITH_MORPH))
      return (vec4s){{0, 0, 0, LD_EVERYWHERE}};
    box = ld_box_include(box, glms_vec3(uniforms->balls[i]));
    radius = glm_max(radius, uniforms->balls[i].w + front);
  }
  radius = radius * uniforms->look.droop + (cuts_through(frame) ? LD_LOGO_DIAGONAL : 0);
  return glms_vec4(ld_box_centre(box), radius + glms_vec3_norm(ld_box_size(box)) / 2);
}

static void set_grains(ld_frame *frame, float area, float thickness, float sheets,
                       float pixel_ratio, int shed) {
  ld_uniforms *uniforms = &frame->uniforms;
  const ld_look *look = &uniforms->look;
  const ld_logo *logo = frame->logo;
  /* The model only turns and moves. */
  float middle = glms_vec3_dot(glms_vec3(look->model.col[0]),
                               glms_vec3(glms_vec4_sub(uniforms->smoking, look->model.col[3])));
  float half = uniforms->smoking.w + logo->longest_edge;

  /* Half of a solid's surface faces away, behind the other half. */
  float seen = logo->bounds.min.z == logo->bounds.max.z ? area : area / 2;
  float pixels = seen * look->pixels_per_unit * look->pixels_per_unit;
  float words = glm_max(seen / LD_WORD_AREA, 1);
  float finest = GRAINS_A_PIXEL * pixels,
        most = (look->keeps_colour ? DUST_GRAINS : FLAME_GRAINS) * glm_min(sqrtf(words), 3),
        width = 1.6f + 0.3f * glm_min(pixel_ratio, 2);
  for (int step = 0; step < shed; step++) finest /= 3, most /= 3;
  uint32_t points = FEWEST_POINTS;
  while (points < MOST_POINTS && (float)points * FEWEST_COPIES < glm_min(finest, most)) points *= 2;
  /* The less of the logo that smokes, the finer its smoke can be. */
  float share = glm_clamp(2 * half / look->box.z, 0.2f, 1);
  float copies = ceilf(glm_min(finest, most / share * (1 - 0.6f * look->softness * share)) *
                           powf(thickness, 0.75f) / (float)points +
                       0.001f);

  /* Light adds up, so a logo with more surface than a word gives thinner flame. */
  bool is_local = uniforms->smoking.w < LD_EVERYWHERE;
  float count = copies * (float)points;
  float layers =
      look->keeps_colour ? DUST_LAYERS : FLAME_LAYERS / powf(words, is_local ? 0.42f : 0.34f);
  float sparks = (look->keeps_colour ? FLAKES : look->glow * SPARKS) *
                 (is_local ? sqrtf(words) : 1) * glm_min(look->pixels_per_unit / 300, 1) /
                 glm_max(look->brush_scale, 0.5f);
  float grain_layers = layers * (1 - 0.85f * sheets) * (is_local && cuts_through(frame) ? 0.6f : 1);
  uniforms->grains = (vec4s){
      {width, sqrtf(area / (float)points),
       glm_min(grain_layers * thickness * pixels / (count * width * width), 0.6f), sparks / count}};
  frame->smoke = (ld_smoke){.points = points,
                            .copies = (uint32_t)copies,
                            .left = middle - half,
                            .right = middle + half,
                            .sheets = layers * sheets * thickness * powf(words, 0.08f),
                            .nodes = SHEET_NODES / (float)(1 + shed)};
}

void ld_set_smoke(ld_frame *frame, const ld_parameters *p, float area, float pixel_ratio,
                  int shed) {
  const ld_look *look = &frame->uniforms.look;
  frame->uniforms.smoking = reach_of(frame);
  /* An overlay is one flat face, and has no walls or back to add their smoke. */
  float thickness = p->smoke * (frame->logo->flags & LD_LOGO_OVERLAY ? 1.45f : 1) *
                    (1 + (0.45f + 0.4f * look->softness) * look->sparseness);
  if (p->smoke > 0) set_grains(frame, area, thickness, ld_sheets_of(frame, p), pixel_ratio, shed);
}
