/* The particles' light, with whatever other effects emit, is blurred down a chain of mips and up
 * again (Bjorge, "Bandwidth-efficient rendering", 2015). */
#include "effects/bloom.h"

#include "effects/passes.h"
#include "effects/surface.h"

static const float RADIUS = 0.7f; /* Scene units. */
/* How much of it comes from each wider mip, against the one before it, and how that grows. */
static const float WIDER = 0.68f, WIDER_STILL = 0.04f;
enum { WIDEST_MIP = 8 };

static ld_extent extent(const ld_parameters *p) {
  return p->bloom > 0
             ? (ld_extent){LD_PARTICLE_REACH, .has_tiers = true, glms_vec4_fill(0.7f * RADIUS)}
             : (ld_extent){0};
}

static ld_target mip(int number) { return (ld_target){"bloom", number}; }

static float pixels_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  return RADIUS * look->brush_scale * look->pixels_per_unit / (float)(1 + frame->tier);
}

static int widest_mip_of(const ld_frame *frame) {
  int widest = 2;
  while (widest < WIDEST_MIP && (float)(4 << widest) < pixels_of(frame)) widest++;
  return widest;
}

ld_target ld_bloom_target(const ld_frame *frame) { return mip(widest_mip_of(frame) > 4 ? 2 : 1); }

static void add_blur(const ld_drawing *drawing, ld_target from, ld_target to, float weight) {
  ld_pass pass = ld_screen_pass(drawing, from, to);
  pass.blend = weight < 1 ? LD_BLEND_OVER : LD_BLEND_NONE;
  pass.per_draw.w = weight;
  ld_append(&pass.program.fragment, BLOOM_BLUR_FRAG);
  ld_add_pass(drawing->passes, &pass);
}

/* The cut's own light, unless liquid covers it. The surface has no depth here, so of its faces the
 * brightest counts. */
static void emit(const ld_drawing *drawing, ld_target target) {
  ld_features has = drawing->frame->has;
  if (!ld_frame_is_cut(drawing->frame) || ld_frame_has_lip(drawing->frame)) return;
  has.textured = false;
  ld_pass pass = ld_surface_pass(drawing, has, BLOOM_EDGE_FRAG);
  pass.target = target;
  pass.area = drawing->frame->plume;
  pass.blend = LD_BLEND_MAX;
  ld_add_pass(drawing->passes, &pass);
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (frame->parameters.bloom == 0 || !frame->burns) return;
  const ld_target finest = ld_bloom_target(frame);
  int widest = widest_mip_of(frame);
  add_blur(drawing, ld_light_target(drawing), finest, 1);
  ld_effects_emit(drawing, finest);
  for (int to = finest.mip + 1; to <= widest; to++) add_blur(drawing, mip(to - 1), mip(to), 1);
  /* The widest fades in as the radius grows, so that its size has no steps. */
  float share = ld_saturate(pixels_of(frame) / (float)(2 << widest) - 1);
  for (int to = widest - 1; to >= finest.mip; to--) {
    add_blur(drawing, mip(to + 1), mip(to), WIDER * share + WIDER_STILL * (float)(widest - 1 - to));
    share = 1;
  }
}

const ld_effect_hooks ld_bloom_effect = {.extent = extent, .draw = draw, .emit = emit};
