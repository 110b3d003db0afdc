/* Flame and fine dust: very many faint particles, and a mesh that flies as they do, for the smooth
 * part of a flame. Both add up in the light's target. */
#include "effects/smoke.h"

#include "effects/material.h"
#include "effects/passes.h"
#include "effects/surface.h"

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  /* How much leaves. A front that melts hardly burns, and a soft letter smokes only from its lip. */ \
  TUNED(stroke_fuel, 0.85f, .thin = 0.35f, .molten = -0.55f, .molten_thin = 0.55f, .molten_block = 0.78f) \
  TUNED(front_fuel, 1, .molten = -0.9f, .molten_thin = 0.9f) \
  TUNED(front_smoulder, 2.2f, .molten = -1.7f, .molten_thin = 1.3f) \
  TUNED(front_lead, 0, .molten_thin = 0.06f) /* It leaves from the liquid ahead of a front. */ \
  TUNED(lingering, 0, .thin = 1, .molten_block = 0.75f) /* More smoulders under a still pointer. */ \
  TUNED(shallowness, 0, .molten = 2.1f, .molten_thin = -2.1f, .molten_block = -0.2f) /* 1 over the deepest field that smoulders. */ \
  TUNED(faint_cutoff, 0, .molten_thin = 1, .molten_block = 0.94f) /* A faint flame would be a stain. */ \
  VALUE(float, smoulder) \
  /* How it flares up as it is set free. */ \
  TUNED(flaring, 1, .molten = -1, .molten_thin = 1, .molten_block = 0.94f) \
  TUNED(flare_foot, -0.1f, .thin = -0.2f) \
  TUNED(flare_age, 1.6f, .thin = -0.25f) /* Seconds, at the top of a line. */ \
  TUNED(tongue_fuel, 1.2f, .deep_on_dark = 1.3f, .deep_on_pale = -0.5f) \
  TUNED(punctuality, 5, .thin = -3.5f) /* The less, the more particles leave late. */ \
  VALUE(float, root_fuel) \
  /* Seconds. */ \
  VALUE(float, fade_in) \
  TUNED(peel_fade_in, 0, .molten_block = 0.15f) \
  TUNED(weak_fade_in, 0, .thin = 0.45f, .thin_on_pale = -0.3f) \
  /* How it flies. */ \
  TUNED(launch, 0.65f, .thin = 0.3f) /* Its first share of the wind. */ \
  TUNED(lean, 0, .thin = 1, .molten_block = 1.5f) \
  VALUE(float, swirl) VALUE(float, cohesion) VALUE(float, tearing) VALUE(float, strays) \
  VALUE(float, layering) VALUE(float, least_life) \
  /* How it looks. Light is not seen on a pale page, so there a flame is sifted, and has soot and cinders. */ \
  TUNED(sifting, 0, .pale = 1) \
  TUNED(young_vigour, 0, .thin = 0.3f, .clean_on_pale = 0.3f) \
  TUNED(sooting, 0, .pale = 1, .clean_on_pale = -1) \
  TUNED(cinder_share, 0, .pale = 0.4f) \
  TUNED(root_cinders, 8, .clean_on_pale = 27) \
  TUNED(tongue_cinders, 55, .deep_on_pale = -36, .molten = -10) \
  TUNED(solid_alpha, 0.7f, .pale = 0.8f) /* Of the few solid particles of dust. */ \
  TUNED(spark_white, 0.3f, .pale = -0.18f) \
  VALUE(float, spark_opacity) VALUE(float, spark_share) VALUE(float, soot) VALUE(float, glinting) \
  VALUE(float, particle_alpha) VALUE(float, particle_pixels) VALUE(float, sample_spacing) \
  /* The mesh. */ \
  TUNED(outline_blur, 0.025f, .thin = 0.07f) /* Scene units. */ \
  TUNED(banding, 0, .thin = 1) \
  TUNED(band_fuel, 0.3f, .pale = -0.18f)
/* clang-format on */
LD_UNIFORMS(smoke, UNIFORMS)

/* Over a word. Light needs fewer particles than dust, since its bloom fills the gaps; and the
 * thickest smoke covers the surface that it leaves this many times over. */
typedef struct {
  float particles, layers, sparks;
} kind;
static const kind DUST = {520000, 3.8f, 3200}, FLAME = {200000, 2.6f, 420};
static const float PARTICLES_A_PIXEL = 24, FEWEST_COPIES = 16, MESH_NODES = 12000;
static const ld_tuning THICKNESS = {1, {.thin = 0.45f, .molten_thin = 0.4f}};
enum { FEWEST_SAMPLES = 1024, MOST_SAMPLES = 32768, MESH_LAYERS = 3, DEPTH_MARGIN = 128 };

static const ld_target DEPTH = {"smoke depth", 1};

static ld_extent extent(const ld_parameters *p) {
  vec4s around = ld_downwind(p, 0.5f + 0.25f * p->swirl, 2.2f);
  return p->smoke > 0 ? (ld_extent){LD_PLUME_REACH, LD_PARTICLE_LIFE, true, true, around}
                      : (ld_extent){0};
}

typedef struct {
  ld_geometry particles;
  float pixels, alpha, spacing, spark_share; /* Of each of those. */
  float mesh_weight;
} amounts;

/* The mesh knows only where the surface is: not its colours or its UVs, nor where to land. */
static float mesh_share_of(const ld_frame *frame) {
  bool all_particles =
      frame->uniforms.look.keeps_colour || frame->has.morph || frame->has.map == LD_MAP_KIND_IMAGE;
  return all_particles ? 0 : frame->parameters.sheets;
}

/* `most` is how many would do for the whole logo. The less of it that smokes, the finer its smoke
 * can be, up to the `finest`. */
static ld_geometry particles_of(const ld_frame *frame, float finest, float most, float thickness) {
  const ld_look *look = &frame->uniforms.look;
  const vec4s recent = frame->uniforms.recent;
  for (int step = 0; step < frame->tier; step++) finest /= 3, most /= 3;
  uint32_t samples = FEWEST_SAMPLES;
  while (samples < MOST_SAMPLES && (float)samples * FEWEST_COPIES < glm_min(finest, most))
    samples *= 2;
  /* The model only turns and moves. */
  float middle = glms_vec3_dot(glms_vec3(look->model.col[0]),
                               glms_vec3(glms_vec4_sub(recent, look->model.col[3])));
  float half = recent.w + frame->logo->longest_edge;
  float share = glm_clamp(2 * half / look->box.z, 0.2f, 1);
  float soft = frame->situation.molten - 0.75f * frame->situation.molten_block;
  float count =
      glm_min(finest, most / sqrtf(share) * (1 - 0.6f * soft * share)) * powf(thickness, 0.75f);
  return (ld_geometry){LD_DRAW_POINTS,    samples, (uint32_t)(count / (float)samples) + 1,
                       LD_SAMPLING_SMOKE, samples, middle - half,
                       middle + half};
}

static amounts amounts_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  const ld_logo *logo = frame->logo;
  const kind own = look->keeps_colour ? DUST : FLAME;
  /* An overlay is one flat face, with no walls or back to add their smoke. Half of a solid's
   * surface faces away, behind the other half. */
  float thickness = frame->parameters.smoke * ld_tune(frame, &THICKNESS) *
                    (logo->flags & LD_LOGO_OVERLAY ? 1.45f : 1);
  float seen = logo->bounds.min.z == logo->bounds.max.z ? frame->area : frame->area / 2;
  float texels = look->pixels_per_unit * look->light_scale, covered = seen * texels * texels;
  float words = glm_max(seen / LD_WORD_AREA, 1), mesh_share = mesh_share_of(frame);
  ld_geometry particles = particles_of(frame, PARTICLES_A_PIXEL * covered,
                                       own.particles * glm_min(sqrtf(words), 3), thickness);

  /* Light adds up, so a logo with more surface than a word gives thinner flame. */
  bool is_local = frame->uniforms.recent.w < LD_EVERYWHERE;
  float layers =
      own.layers * thickness / (look->keeps_colour ? 1 : powf(words, is_local ? 0.42f : 0.34f));
  float particle_layers =
      layers * (1 - 0.85f * mesh_share) * (is_local && ld_frame_cuts_through(frame) ? 0.6f : 1);
  float sparks = own.sparks * (look->keeps_colour ? 1 : look->glow) *
                 (is_local ? sqrtf(words) : 1) * glm_min(look->pixels_per_unit / 300, 1) /
                 glm_max(look->brush_scale, 0.5f);
  float count = (float)(particles.copies * particles.samples);
  float pixels = 1.6f + 0.3f * glm_min(frame->pixel_ratio * look->light_scale, 2);
  return (amounts){.particles = particles,
                   .pixels = pixels,
                   .alpha = glm_min(particle_layers * covered / (count * pixels * pixels), 0.6f),
                   .spacing = sqrtf(frame->area / (float)particles.samples),
                   .spark_share = sparks / count,
                   .mesh_weight = layers * mesh_share * powf(words, 0.08f)};
}

float ld_smoke_particle_alpha(const ld_frame *frame) { return amounts_of(frame).alpha; }

static smoke_uniforms uniforms_of(const ld_frame *frame, amounts each) {
  const ld_parameters *p = &frame->parameters;
  const ld_situation *now = &frame->situation;
  bool is_dust = frame->uniforms.look.keeps_colour;
  smoke_uniforms u = smoke_tuned(frame);
  /* What glows is brighter, and so needs less fuel. A clean flame would be dim over a solid. */
  u.smoulder = 1.3f - 0.3f * p->glow;
  u.root_fuel = 1.3f - 0.45f * p->glow;
  u.front_fuel *= 1 + (1 - p->soot) * (now->deep_on_dark + now->deep_on_pale);
  if (frame->has.reveal) u.shallowness = 3.3f;

  u.swirl = p->swirl;
  u.cohesion = ld_cohesion_of(p);
  u.tearing = glm_min(2.5f * p->swirl, 1) * glm_lerp(0.3f, 0.85f, u.cohesion);
  u.strays = 0.7f * glm_min(p->swirl + 0.2f, 1);
  u.lean += glm_lerp(0.6f, 2, u.cohesion);
  u.layering = 6 - 4.5f * p->glow + 10 * u.cohesion;
  u.least_life = 0.7f - 0.25f * u.cohesion;
  u.fade_in = 0.06f + 0.04f * p->glow;
  u.peel_fade_in += 0.12f * u.cohesion;

  u.soot = p->soot;
  u.glinting = is_dust ? 0 : p->glow;
  u.cinder_share *= is_dust ? 0 : 1;
  u.spark_white *= p->glow;
  u.spark_opacity = glm_lerp(1.7f, is_dust ? 4 : 1.1f, now->pale);
  u.spark_share = each.spark_share;
  u.particle_alpha = each.alpha;
  /* On a pale page each particle of a flame stands out, and would be a blot. */
  u.particle_pixels = each.pixels * (is_dust ? 1 : 1 - 0.33f * now->pale);
  u.sample_spacing = each.spacing;
  return u;
}

static void add_flight(const ld_drawing *drawing, ld_program_key *program) {
  smoke_uniforms u = uniforms_of(drawing->frame, amounts_of(drawing->frame));
  ld_add_uniforms(drawing->passes, program, &smoke_block, &u);
  ld_append(&program->vertex, PARTICLES_AIR_GLSL);
  ld_append(&program->vertex, SMOKE_FLIGHT_GLSL);
  ld_append(&program->vertex, SMOKE_PUFF_GLSL);
}

ld_pass ld_smoke_pass(const ld_drawing *drawing) {
  ld_pass pass = ld_particle_pass(drawing);
  pass.geometry = amounts_of(drawing->frame).particles;
  add_flight(drawing, &pass.program);
  /* Only dust has the surface's light. */
  ld_features has =
      drawing->frame->uniforms.look.keeps_colour ? drawing->frame->has : (ld_features){0};
  has.coated = false;
  ld_add_material(drawing, has, &pass.program, &pass.program.vertex);
  ld_append(&pass.program.vertex, SMOKE_PARTICLE_GLSL);
  return pass;
}

/* The mesh covers the pixels that see what may smoke, and finds its birthplaces from their depth.
 */
static void add_mesh(const ld_drawing *drawing, float weight) {
  const ld_frame *frame = drawing->frame;
  const vec4s recent = frame->uniforms.recent;
  ld_rect pixels = ld_pixels_of_surface_near(frame, glms_vec3(recent), recent.w);
  if (ld_rect_is_empty(pixels)) return;

  ld_pass depth = ld_surface_pass(drawing, (ld_features){0}, SMOKE_DEPTH_FRAG);
  depth.target = DEPTH;
  depth.area = ld_rect_grow(pixels, DEPTH_MARGIN);
  depth.clears = true;
  depth.blend = LD_BLEND_MAX;
  ld_add_pass(drawing->passes, &depth);

  float spacing =
      glm_max(sqrtf((float)ld_rect_area(pixels) * (float)(1 + frame->tier) / MESH_NODES), 1);
  uint32_t columns = (uint32_t)((float)(pixels.x1 - pixels.x0) / spacing) + 1,
           rows = (uint32_t)((float)(pixels.y1 - pixels.y0) / spacing) + 1;
  ld_pass mesh = {.target = ld_light_target(drawing),
                  .area = frame->plume,
                  .program = ld_particle_program(drawing),
                  .geometry = {LD_DRAW_STRIPS, 2 * (rows + 1), MESH_LAYERS * columns},
                  .blend = LD_BLEND_ADD,
                  .input = DEPTH,
                  .per_draw = {{(float)pixels.x0, (float)pixels.y0, spacing, weight}}};
  add_flight(drawing, &mesh.program);
  ld_append(&mesh.program.vertex, SMOKE_MESH_VERT);
  ld_append(&mesh.program.fragment, SMOKE_MESH_FRAG);
  ld_add_pass(drawing->passes, &mesh);
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (frame->parameters.smoke == 0 || !ld_frame_has_dust(frame) || frame->has.morph) return;
  ld_pass pass = ld_smoke_pass(drawing);
  ld_append(&pass.program.vertex, SMOKE_PARTICLE_VERT);
  ld_add_pass(drawing->passes, &pass);
  float weight = amounts_of(frame).mesh_weight;
  if (weight > 0) add_mesh(drawing, weight);
}

const ld_effect_hooks ld_smoke_effect = {.extent = extent, .draw = draw};
