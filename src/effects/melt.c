/* What melts is one liquid. The surface near the cut is blurred into a round lip, drops are added
 * to that, and wherever the sum is thick enough it is shaded as hot metal (Blinn, "A generalization
 * of algebraic surface drawing", 1982).
 *
 * The tuning is that of a bold word, which shows its slump by its outline. A block needs a hole,
 * which sags, and thin strokes go from the top down. */
#include "effects/passes.h"
#include "effects/surface.h"

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  /* The shape. Levels are those of the pointer's field. */ \
  TUNED(melted, 0, .molten = 1) \
  TUNED(melting_level, 0.88f, .molten_thin = -0.17f, .molten_block = -0.2f) \
  TUNED(sloping, 0, .molten_thin = 0.24f) \
  TUNED(topping, 0, .molten_block = 0.34f) \
  TUNED(liquid_ahead, 0, .molten = 0.32f, .molten_thin = -0.24f, .molten_block = -0.18f) \
  TUNED(trail_depth, 1, .molten = -0.33f, .molten_thin = 0.33f, .molten_block = 0.31f) \
  TUNED(slump, 0, .molten = 1, .molten_block = -0.26f) /* In units of `offset-distance`. */ \
  TUNED(slump_start, 0.15f, .molten_block = -0.15f) \
  TUNED(slump_power, 1, .molten_thin = 3) /* The more, the nearer to a front it keeps. */ \
  TUNED(foot_slump, 0.7f, .molten_block = -0.525f) \
  /* The lip, by the warmth of the cut. */ \
  TUNED(lip_start, 0, .molten_block = 0.2f) \
  TUNED(lip_end, 0.55f, .molten_block = 0.34f) \
  TUNED(wet_start, 0.27f, .molten_block = -0.22f) \
  TUNED(heat_start, 0.07f, .molten_block = 0.33f) \
  TUNED(streaking, 0.13f, .molten_block = 0.17f) \
  TUNED(draining, 0, .molten_block = 1) /* From the top of a hole to its foot. */ \
  TUNED(hottest, 1, .pale = -0.11f, .thin = -0.11f, .thin_on_pale = -0.14f, .molten_block = -0.08f) \
  VALUE(float, lip_mass) \
  /* Where drops form. */ \
  TUNED(drip_ahead, 0, .molten_thin = 0.2f) \
  TUNED(deepest_drip, 0.34f, .molten_block = -0.15f) \
  TUNED(front_depth, 2, .molten_block = -1) /* The field that one grey behind a front counts as. */ \
  TUNED(least_facing, 0.14f, .molten_block = 0.315f) \
  TUNED(lane_narrowing, 1.9f, .molten_block = -1.4f) \
  TUNED(upper_thinning, 1.1f, .molten_block = -0.8f) \
  TUNED(hole_thinning, 0, .molten_block = 0.55f) \
  TUNED(front_thinning, 0, .thin = 9) \
  VALUE(float, overflow) VALUE(bool, hangs_at_front) \
  /* What they are like. */ \
  TUNED(smallest_drop, 0.5f, .molten_block = -0.225f) \
  TUNED(cool_fringe, 1, .molten_block = -0.75f) \
  TUNED(drop_radius, 0.028f, .thin = -0.012f) /* Of a large one, and of the lip, in scene units; */ \
  VALUE(float, drop_texels)                   /* and the same in texels of the liquid. */ \
  /* The light on it. A drop as pale as the page would look like glass. */ \
  TUNED(rippling, 1, .molten_block = -0.525f) \
  TUNED(side_light, 0.65f, .pale = -0.25f) \
  TUNED(white_dimming, 0, .pale = 0.36f) \
  VALUE(float, mirror_blur) VALUE(float, highlights)
/* clang-format on */
LD_UNIFORMS(melt, UNIFORMS)

/* Over a word. A soft letter's lanes lie apart, and most of its samples fall between them. */
static const ld_tuning DROPS = {480, {.molten = 770, .molten_thin = -190, .molten_block = -720}};
/* The liquid is smooth, so a few texels to a drop are enough. */
static const float MOST_DROP_TEXELS = 11;
static const float HOT = 0.6f; /* Scene units from the cut, within which the lip lies. */
enum { MOST_DROPS = 4096, COARSEST_MIP = 6 };

static ld_extent extent(const ld_parameters *p) {
  const vec4s around = {{HOT, LD_EVERYWHERE, HOT, HOT}};
  return p->drips > 0 ? (ld_extent){LD_PLUME_REACH, LD_PARTICLE_LIFE, true, .around = around}
                      : (ld_extent){0};
}

/* Gives the liquid's mip too. */
static melt_uniforms uniforms_of(const ld_frame *frame, int *mip) {
  const ld_look *look = &frame->uniforms.look;
  const ld_situation *now = &frame->situation;
  melt_uniforms u = melt_tuned(frame);
  u.drop_radius = 0.011f + u.drop_radius * look->brush_scale + 0.009f * now->molten_block +
                  1.1f / look->pixels_per_unit;
  u.drop_texels = u.drop_radius * look->pixels_per_unit;
  for (*mip = 0; u.drop_texels * (float)(1 + frame->tier) > MOST_DROP_TEXELS && *mip < COARSEST_MIP;
       ++*mip)
    u.drop_texels /= 2;

  u.hottest *= look->glow;
  /* A model has level faces, over which a front would spread into a puddle, and many walls to drip
   * from. */
  u.lip_mass = 1.5f * (frame->has.progress && !look->pictured ? 1 - 0.6f * now->molten_block : 1);
  u.overflow = look->pictured ? 1.7f : 0.6f;
  u.hangs_at_front = now->molten_thin * fabsf(look->map_slope.x) > 0.5f;
  /* A small drop has no room for detail. */
  float texels = u.drop_texels;
  u.rippling *= glm_min(0.05f * texels, 0.33f);
  u.mirror_blur = glm_min(0.02f + 3 / (texels * texels), 0.25f);
  u.highlights = glm_min(0.05f * texels * texels, 1.3f);
  return u;
}

static void add_uniforms(const ld_drawing *drawing, ld_program_key *program) {
  int mip;
  melt_uniforms u = uniforms_of(drawing->frame, &mip);
  ld_add_uniforms(drawing->passes, program, &melt_block, &u);
}

static const char *shape(const ld_drawing *drawing, ld_program_key *program) {
  if (drawing->frame->parameters.drips == 0) return NULL;
  add_uniforms(drawing, program);
  return MELT_SHAPE_GLSL;
}

/* A drop lands nowhere, so a morph has none. */
static uint32_t drop_count_of(const ld_frame *frame) {
  if (!ld_frame_has_dust(frame) || frame->has.morph) return 0;
  float drops = frame->parameters.drips * ld_tune(frame, &DROPS) *
                powf(frame->area / LD_WORD_AREA, 0.7f) / sqrtf(frame->uniforms.look.brush_scale);
  return (uint32_t)glm_min(drops, MOST_DROPS);
}

/* Where the lip may be, or the root of a drop. Heat reaches further than smoke, and a trail can
 * outlast the history. */
static ld_rect heated_pixels(const ld_frame *frame, int margin) {
  const ld_look *look = &frame->uniforms.look;
  const vec4s ball = frame->uniforms.recent;
  float reach = look->transition_size * look->droop, radius = ball.w + 0.35f * reach;
  for (int i = 0; i < frame->uniforms.trail_length; i++) {
    vec4s point = frame->uniforms.trail[i];
    float away = glms_vec2_distance((vec2s){{point.x, point.y}}, (vec2s){{ball.x, ball.y}});
    radius = glm_max(radius, away + point.z * look->droop + reach);
  }
  bool is_local = ld_frame_has_dust(frame) && !frame->has.progress;
  ld_rect near =
      ld_pixels_of_surface_near(frame, glms_vec3(ball), is_local ? radius : LD_EVERYWHERE);
  return ld_rect_intersection(ld_rect_grow(near, margin), frame->plume);
}

typedef struct {
  ld_target all, half_blurred;
  ld_rect heated, wet; /* The second goes on down, where drops fall. */
} liquid;

static void add_blur(const ld_drawing *drawing, ld_target from, ld_target to, ld_rect area,
                     bool across) {
  ld_pass pass = ld_screen_pass(drawing, from, to);
  pass.area = area;
  pass.blend = LD_BLEND_NONE;
  pass.per_draw.w = across;
  add_uniforms(drawing, &pass.program);
  ld_append(&pass.program.fragment, MELT_BLUR_FRAG);
  ld_add_pass(drawing->passes, &pass);
}

/* Only what can be seen of it, so this needs the depth. */
static void add_lip(const ld_drawing *drawing, liquid melt) {
  ld_pass pass = ld_surface_pass(drawing, drawing->frame->has, MELT_LIQUID_GLSL);
  ld_append(&pass.program.fragment, MELT_LIP_FRAG);
  pass.target = melt.all;
  pass.area = melt.heated;
  pass.blend = LD_BLEND_NONE;
  pass.depth = LD_DEPTH_WRITE;
  pass.geometry.has_colours = true;
  ld_add_pass(drawing->passes, &pass);
  add_blur(drawing, melt.all, melt.half_blurred, melt.heated, true);
  add_blur(drawing, melt.half_blurred, melt.all, melt.heated, false);
}

/* They look for their roots in the half-blurred lip. */
static void add_drops(const ld_drawing *drawing, liquid melt, uint32_t count) {
  ld_pass pass = {
      .target = melt.all,
      .area = melt.wet,
      .program = ld_particle_program(drawing),
      .geometry = {LD_DRAW_QUADS, count, .sampling = LD_SAMPLING_DROPS, .samples = MOST_DROPS},
      .blend = LD_BLEND_ADD,
      .depth = LD_DEPTH_TEST,
      .input = melt.half_blurred};
  LD_DEFINE(&pass.program, RAGGED, drawing->frame->has.ragged);
  ld_append(&pass.program.vertex, MELT_DROP_VERT);
  ld_append(&pass.program.fragment, MELT_LIQUID_GLSL);
  ld_append(&pass.program.fragment, MELT_DROP_FRAG);
  ld_add_pass(drawing->passes, &pass);
}

/* Adds up the liquid, the first time in a frame. */
static liquid gather(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  int mip;
  int margin = (int)(3 * uniforms_of(frame, &mip).drop_texels);
  liquid melt = {{"liquid", mip, true}, {"lip", mip + 1}, heated_pixels(frame, margin << mip)};
  melt.wet = (ld_rect){melt.heated.x0, frame->plume.y0, melt.heated.x1, melt.heated.y1};
  if (ld_has_drawn(drawing->passes, melt.all)) return melt;
  /* As far as any pass reads. */
  ld_rect cleared = ld_rect_grow(melt.wet, margin << mip);
  ld_add_clear(drawing->passes, melt.half_blurred,
               (ld_rect){cleared.x0, 0, cleared.x1, frame->height});
  ld_add_clear(drawing->passes, melt.all, cleared);
  if (ld_frame_has_lip(frame)) add_lip(drawing, melt);
  if (drop_count_of(frame)) add_drops(drawing, melt, drop_count_of(frame));
  return melt;
}

/* On the canvas it is the melt, and anywhere else just its light. */
static void add_shading(const ld_drawing *drawing, ld_target target) {
  if (!ld_frame_has_lip(drawing->frame) && !drop_count_of(drawing->frame)) return;
  liquid melt = gather(drawing);
  ld_pass pass = ld_screen_pass(drawing, melt.all, target);
  pass.area = melt.wet;
  pass.blend = target.name ? LD_BLEND_ADD : LD_BLEND_OVER;
  pass.per_draw.w = target.name ? 1 : 0;
  add_uniforms(drawing, &pass.program);
  ld_append(&pass.program.fragment, MELT_LIQUID_GLSL);
  ld_append(&pass.program.fragment, MELT_SHADE_FRAG);
  ld_add_pass(drawing->passes, &pass);
}

static void draw(const ld_drawing *drawing) { add_shading(drawing, LD_CANVAS); }

const ld_effect_hooks ld_melt_effect = {extent, shape, .draw = draw, .emit = add_shading};
