/* The logo itself. The pointer changes nothing beyond its reach, so there it is drawn by a cheaper
 * program that knows of none. */
#include "effects/surface.h"

#include "effects/material.h"
#include "effects/passes.h"

/* clang-format off */
#define UNIFORMS(VALUE, TUNED) \
  VALUE(vec4, inside) /* A wall seen through a hole has this light, and `a` of its own colour. */ \
  /* A picture's lines, in metal. */ \
  VALUE(float, emboss_pixels) VALUE(float, embossing) VALUE(float, engraving) \
  TUNED(engraved_outline, 0, .pale = 0.43f) \
  TUNED(bright_rim, 0, .thin = 0.75f, .thin_on_pale = -0.75f) \
  TUNED(wall_end, 0.12f, .pale = 0.5f) /* The light at the back of content's walls. */
/* clang-format on */
LD_UNIFORMS(surface, UNIFORMS)

enum { GRID_VERTICES = 4 * 101 };

/* Flame over a dark wall would clot on a pale page, and a clean flame is too thin to show over one.
 * There the burn lights it. */
static vec4s inside_of(const ld_frame *frame) {
  const ld_look *look = &frame->uniforms.look;
  float soot = frame->parameters.soot;
  float lit =
      frame->has.ragged ? look->glow * glm_lerp(0.35f * (1 - soot), 1, frame->situation.pale) : 0;
  vec3s fire =
      glms_vec3_scale(glms_vec3(glms_vec4_add(look->edge_colour, look->ember_colour)), 0.16f);
  return glms_vec4(glms_vec3_scale(glms_vec3_lerp(fire, glms_vec3_fill(0.68f), soot), lit),
                   0.22f + lit * glm_lerp(0.75f, 0.15f, soot));
}

static void add_uniforms(const ld_drawing *drawing, ld_program_key *program) {
  const ld_look *look = &drawing->frame->uniforms.look;
  surface_uniforms u = surface_tuned(drawing->frame);
  u.inside = inside_of(drawing->frame);
  u.emboss_pixels = 0.018f * look->brush_scale * look->pixels_per_unit;
  u.embossing = glm_clamp(0.2f * u.emboss_pixels - 0.3f, 0, 0.42f);
  u.engraving = glm_min(0.4f * u.emboss_pixels, 0.6f);
  ld_add_uniforms(drawing->passes, program, &surface_block, &u);
}

/* Without the features that would change nothing, so that fewer programs are compiled. */
static ld_features in_use(ld_features has) {
  if (!has.pointer) has.reveal = has.fitted = has.trail = has.droop = false;
  if (!has.progress) has.map = LD_MAP_KIND_STRAIGHT, has.rough = false;
  if (!has.pointer && !has.progress) has.styled = has.ragged = false;
  return has;
}

static ld_pass mesh_pass(const ld_drawing *drawing, ld_features has, const char *main) {
  ld_pass pass = {.area = drawing->plan->dirty, .geometry = {LD_DRAW_MESH}};
  ld_program_key *program = &pass.program;
  has = in_use(has);
  ld_define_field(program, has);
  LD_DEFINE(program, POINTER, has.pointer);
  LD_DEFINE(program, PROGRESS, has.progress);
  LD_DEFINE(program, SEE_THROUGH,
            has.polished && drawing->frame->parameters.material == LD_MATERIAL_GLASS);
  LD_DEFINE(program, CRUMBLES, (has.pointer || has.progress) && ld_frame_crumbles(drawing->frame));
  LD_DEFINE(program, FITTED, has.fitted);
  LD_DEFINE(program, STYLED, has.styled);
  LD_DEFINE(program, TEXTURED, has.textured);
  LD_DEFINE(program, SECOND_MATERIAL, has.second_material);
  LD_DEFINE(program, SOURCE, ld_frame_is_post(drawing->frame));
  if (has.lit || has.polished) add_uniforms(drawing, program);

  ld_add_field(drawing, program, &program->vertex);
  ld_append(&program->vertex, SURFACE_SURFACE_VERT);
  ld_add_field(drawing, program, &program->fragment);
  ld_add_material(drawing, has, program, &program->fragment);
  ld_append(&program->fragment, SURFACE_BASE_GLSL);
  if (has.polished) ld_append(&program->fragment, MATERIAL_METAL_GLSL);
  ld_append(&program->fragment, SURFACE_SHADED_GLSL);
  ld_append(&program->fragment, SURFACE_CUT_GLSL);
  if (has.pointer || has.progress) ld_effects_shade(drawing, has, program);
  ld_append(&program->fragment, SURFACE_DISSOLVED_GLSL);
  ld_append(&program->fragment, main);
  return pass;
}

ld_pass ld_surface_pass(const ld_drawing *drawing, ld_features has, const char *main) {
  has.lit = has.coated = has.polished = false;
  return mesh_pass(drawing, has, main);
}

static void add_background(const ld_drawing *drawing, ld_target target, ld_rect area) {
  ld_add_clear(drawing->passes, target, area);
  if (drawing->frame->parameters.grid)
    ld_add_pass(drawing->passes,
                &(ld_pass){target, area, .geometry = {LD_DRAW_LINES, GRID_VERTICES},
                           .program = {.vertex = {{SURFACE_GRID_VERT}},
                                       .fragment = {{SURFACE_GRID_FRAG}}}});
}

static ld_pass colour_pass(const ld_drawing *drawing, ld_target target, ld_rect area,
                           ld_features has) {
  const ld_frame *frame = drawing->frame;
  ld_pass pass = frame->gone ? (ld_pass){0} : mesh_pass(drawing, has, SURFACE_COLOUR_FRAG);
  pass.target = target;
  pass.area = area;
  pass.depth = LD_DEPTH_WRITE;
  pass.resolves = target.name == LD_MULTISAMPLED_NAME;
  pass.geometry.copies = 1 + (uint32_t)frame->uniforms.look.layers;
  pass.geometry.has_colours = true;
  pass.geometry.is_opaque = !has.pointer && !has.progress && !has.second_material &&
                            frame->uniforms.look.ink.w == 1 &&
                            frame->parameters.material != LD_MATERIAL_GLASS;
  return pass;
}

static void add_surface(const ld_drawing *drawing, ld_target target, ld_rect area,
                        ld_features has) {
  if (ld_rect_is_empty(area)) return;
  add_background(drawing, target, area);
  ld_pass pass = colour_pass(drawing, target, area, has);
  ld_add_pass(drawing->passes, &pass);
}

void ld_add_source(const ld_drawing *drawing, ld_target target) {
  const ld_frame *frame = drawing->frame;
  const bool is_flat = frame->logo->flags & LD_LOGO_OVERLAY;
  const ld_rect area = ld_pixels_of_surface(frame, false);
  ld_features has = frame->has;
  has.pointer = has.progress = false;
  ld_add_clear(drawing->passes, target, LD_ALL_OF_A_TARGET);
  ld_pass pass = colour_pass(drawing, is_flat ? target : LD_MULTISAMPLED, area, has);
  pass.clears = pass.ignores_page = !is_flat;
  ld_add_pass(drawing->passes, &pass);
  ld_add_pass(drawing->passes,
              &(ld_pass){target, area, .shows_resolved = !is_flat, .makes_mips = true});
}

/* Each area is resolved by itself, because Mesa lets samples slip past the scissor. An overlay is
 * flat, and its picture has its own smooth outline. */
static void add_area(const ld_drawing *drawing, ld_rect area, ld_features has) {
  if (drawing->frame->logo->flags & LD_LOGO_OVERLAY) {
    add_surface(drawing, LD_CANVAS, area, has);
    return;
  }
  add_surface(drawing, LD_MULTISAMPLED, ld_rect_intersection(area, drawing->plan->stale), has);
  ld_add_pass(drawing->passes, &(ld_pass){LD_CANVAS, area, .shows_resolved = true});
}

static void draw(const ld_drawing *drawing) {
  const ld_plan *plan = drawing->plan;
  if (ld_frame_is_post(drawing->frame)) {
    if (!drawing->frame->is_second) add_background(drawing, LD_CANVAS, plan->dirty);
    return;
  }
  ld_features has = drawing->frame->has, at_rest = has;
  at_rest.pointer = false;
  for (int side = 0; side < 4; side++) {
    ld_rect beside = ld_rect_beside(plan->dirty, plan->shaded, side);
    add_area(drawing, ld_rect_intersection(beside, plan->still), at_rest);
    for (int margin = 0; margin < 4; margin++)
      ld_add_clear(drawing->passes, LD_CANVAS, ld_rect_beside(beside, plan->still, margin));
  }
  add_area(drawing, plan->shaded, has);
}

const ld_effect_hooks ld_surface_effect = {.draw = draw};
