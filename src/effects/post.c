/* The effects that work on a picture of the whole logo, its source, and so on anything. A small
 * target, the field, holds how far gone each place is. A flat function of the two then gives every
 * pixel, and pieces may fly over that. They follow from the field, and so fly home as it heals. */
#include "effects/passes.h"
#include "effects/surface.h"
#include "scene/camera.h"
#include "scene/plume.h"

typedef struct {
  const char *flat; /* It defines effect(). */
  float fling;      /* How many times `offset-distance` and the wind carry a piece. */
  float least_size; /* Of a cell, in CSS pixels. */
  const char *stir; /* Makes another field from the first. */
  struct {
    ld_shape shape;
    float most_cells;                       /* Over the whole logo. Past that they grow. */
    const char *vertex, *fragment, *shared; /* `vertex` and `flat` both have the last. */
  } pieces;
} recipe;

/* clang-format off */
static const recipe RECIPES[] = {
    [LD_EFFECT_PIXEL] = {PIXEL_CELLS_GLSL, .fling = 1, .least_size = 1.5f},
    [LD_EFFECT_HALFTONE] = {HALFTONE_DOTS_GLSL, .fling = 1, .least_size = 3.5f},
    [LD_EFFECT_SHATTER] = {POST_INTACT_GLSL, .fling = 3, .least_size = 5,
                           .pieces = {LD_DRAW_TRIANGLES, 12000, SHATTER_SHARD_VERT, SHATTER_SHARD_FRAG}},
    [LD_EFFECT_INK] = {INK_MARBLE_GLSL, .fling = 2.5f, .least_size = 2, .stir = INK_STIR_FRAG},
    [LD_EFFECT_SNAP] = {SNAP_REST_GLSL, .fling = 2.2f, .least_size = 0.7f,
                        .pieces = {LD_DRAW_POINTS, 250000, SNAP_GRAIN_VERT, SNAP_GRAIN_FRAG, SNAP_GRAIN_GLSL}},
    [LD_EFFECT_THREADS] = {POST_INTACT_GLSL, .fling = 2, .least_size = 2,
                           .pieces = {LD_DRAW_STRIPS, 400000, THREADS_THREAD_VERT, THREADS_THREAD_FRAG}},
    [LD_EFFECT_CUSTOM] = {.fling = 1},
};

/* A user's GLSL shares a shader with these. Lengths are in the frame's pixels. */
#define CONTRACT(VALUE, TUNED) \
  VALUE(vec4, ld_cut) VALUE(vec4, ld_plume) /* Two corners each. The effect fades between them. */ \
  VALUE(vec4, ld_hole) \
  VALUE(vec2, ld_origin) VALUE(vec2, ld_canvas) \
  VALUE(float, ld_scale) /* A CSS pixel. */ \
  VALUE(float, ld_texel) /* One of the field's. */ \
  VALUE(float, ld_time)

/* Lengths are in CSS pixels, with y down. */
#define UNIFORMS(VALUE, TUNED) \
  VALUE(mat4, plane_to_logo) \
  VALUE(vec2, breeze) /* How far the wind carries a piece, */ \
  VALUE(float, fling) /* and how far the pointer does. */ \
  VALUE(float, unit)  /* A scene unit, as the brush scales it. */ \
  VALUE(vec2, first_cell) VALUE(int, columns) \
  VALUE(float, cell_size) /* A whole number of the frame's pixels. */ \
  VALUE(float, swirl) \
  VALUE(bool, forms) /* The map runs the other way. */ \
  TUNED(spill, LD_POST_SPILL, 0) \
  TUNED(push_range, 4, 0) /* The field holds a push over this, around 0.5. */ \
  TUNED(segment, 2, 0)    /* Cells from one vertex of a strip to the next. */
/* clang-format on */
LD_UNIFORMS(contract, CONTRACT)
LD_UNIFORMS(post, UNIFORMS)

static const float WIND_SECONDS = 0.3f, FURTHEST = 1.5f;   /* That is against the usual piece. */
static const float FIELD_TEXELS = 32, STIRRED_TEXELS = 64; /* To a scene unit, at least. */

static ld_extent extent(const ld_parameters *p) {
  if (!ld_is_post(p)) return (ld_extent){0};
  float fling = RECIPES[p->effect].fling;
  float spread = p->noise_size + glm_max((LD_POST_SPILL - 1) * p->transition_size,
                                         FURTHEST * fling * p->offset_distance);
  vec4s around = glms_vec4_maxv(ld_downwind(p, spread, FURTHEST * fling * WIND_SECONDS),
                                glms_vec4_fill(spread));
  return (ld_extent){glms_vec4_max(around), .is_plume = fling > 1, .around = around};
}

static ld_target field_of(const ld_frame *frame, const recipe *how) {
  const ld_look *look = &frame->uniforms.look;
  float room =
      look->pixels_per_unit * look->brush_scale / (how->stir ? STIRRED_TEXELS : FIELD_TEXELS);
  ld_target field = {"field"};
  while ((float)(2 << field.mip) <= room) field.mip++;
  return field;
}

static contract_uniforms contract_of(const ld_frame *frame, ld_target field) {
  const ld_uniforms *u = &frame->uniforms;
  ld_rect cut = ld_rect_intersection(ld_pixels_of_box(frame, ld_cut_of(frame)), frame->plume);
  return (contract_uniforms){ld_rect_corners(cut),
                             ld_rect_corners(frame->plume),
                             u->hole,
                             {{floorf(u->look.canvas.x / 2), floorf(u->look.canvas.y / 2)}},
                             u->look.canvas,
                             u->look.pixels_per_unit / frame->css_per_unit,
                             (float)(1 << field.mip),
                             u->clock.y};
}

static post_uniforms uniforms_of(const ld_frame *frame, const recipe *how) {
  const ld_parameters *p = &frame->parameters;
  const ld_look *look = &frame->uniforms.look;
  post_uniforms u = post_tuned(frame);
  u.plane_to_logo = ld_plane_to_logo(frame->logo, look->model);
  u.unit = frame->css_per_unit * look->brush_scale;
  u.breeze = glms_vec2_scale((vec2s){{p->wind, -p->lift}}, how->fling * u.unit * WIND_SECONDS);
  u.fling = how->fling * u.unit * p->offset_distance;
  u.cell_size = glm_max(p->noise_size * u.unit, how->least_size);
  if (how->pieces.shape)
    u.cell_size = glm_max(u.cell_size, frame->css_per_unit * sqrtf(look->box.z * look->box.w /
                                                                   how->pieces.most_cells));
  u.swirl = p->swirl;
  u.forms = frame->is_second;
  return u;
}

/* Puts the cells on whole pixels, and gives pieces for those that the cut touches, with some to
 * spare. */
static ld_geometry lay_out_cells(ld_shape shape, const contract_uniforms *contract,
                                 post_uniforms *u) {
  const vec4s cut = contract->ld_cut;
  const vec2s origin = contract->ld_origin;
  float size = glm_max(rintf(u->cell_size * contract->ld_scale), 1);
  uint32_t columns = (uint32_t)(glm_max(cut.z - cut.x, 0) / size) + 4,
           rows = (uint32_t)(glm_max(cut.w - cut.y, 0) / size) + 4;
  u->cell_size = size / contract->ld_scale;
  u->first_cell =
      (vec2s){{floorf((cut.x - origin.x) / size) - 1, floorf((origin.y - cut.w) / size) - 1}};
  u->columns = (int32_t)columns;
  if (shape == LD_DRAW_STRIPS)
    return (ld_geometry){shape, 2 * (columns / (uint32_t)u->segment + 3), rows};
  return (ld_geometry){shape, columns * rows * (shape == LD_DRAW_TRIANGLES ? 6 : 1)};
}

static ld_sources look_with(const char *own, const char *shared) {
  return (ld_sources){{POST_CONTRACT_GLSL, POST_LOOK_GLSL, shared ? shared : "", own}};
}

/* Writes the field that `reader` reads, and may give that another. */
static void add_field(const ld_drawing *drawing, const recipe *how, ld_pass *reader) {
  const ld_features has = drawing->frame->has;
  ld_pass pass = {reader->input, reader->area, .program = reader->program, reader->geometry,
                  LD_BLEND_NONE};
  ld_define_field(&pass.program, has);
  LD_DEFINE(&pass.program, PROGRESS, has.progress);
  LD_DEFINE(&pass.program, POINTER, has.pointer);
  pass.program.fragment = (ld_sources){{COMMON_FIELD_GLSL, POST_FIELD_FRAG}};
  ld_add_pass(drawing->passes, &pass);
  if (!how->stir) return;
  pass.input = pass.target;
  pass.target.name = reader->input.name = "stirred field";
  pass.program = reader->program;
  pass.program.fragment = look_with(how->stir, NULL);
  ld_add_pass(drawing->passes, &pass);
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (!ld_frame_is_post(frame) || frame->gone) return;
  const recipe *how = &RECIPES[frame->parameters.effect];
  ld_pass pass = ld_screen_pass(drawing, field_of(frame, how), LD_CANVAS);
  pass.other_input = (ld_target){frame->is_second ? "second source" : "source", .has_mips = true};
  pass.blend = LD_BLEND_PREMULTIPLIED;
  if (!drawing->plan->keeps_sources) ld_add_source(drawing, pass.other_input);

  const contract_uniforms contract = contract_of(frame, pass.input);
  post_uniforms uniforms = uniforms_of(frame, how);
  const ld_geometry pieces = lay_out_cells(how->pieces.shape, &contract, &uniforms);
  ld_add_uniforms(drawing->passes, &pass.program, &contract_block, &contract);
  ld_program_key custom = {pass.program.common,
                           pass.program.vertex,
                           {{POST_CONTRACT_GLSL}},
                           frame->parameters.effect_glsl};
  ld_add_uniforms(drawing->passes, &pass.program, &post_block, &uniforms);
  add_field(drawing, how, &pass);

  ld_pass flat = pass;
  flat.area = drawing->plan->dirty;
  if (how->flat) flat.program.fragment = look_with(how->flat, how->pieces.shared);
  else flat.program = custom;
  ld_append(&flat.program.fragment, POST_FLAT_FRAG);
  ld_add_pass(drawing->passes, &flat);

  if (!pieces.shape) return;
  pass.geometry = pieces;
  pass.program.vertex = look_with(how->pieces.vertex, how->pieces.shared);
  pass.program.fragment = look_with(how->pieces.fragment, NULL);
  ld_add_pass(drawing->passes, &pass);
}

const ld_effect_hooks ld_post_effect = {.extent = extent, .draw = draw};
