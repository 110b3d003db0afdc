/* The effects that work on a picture of the whole logo, its source, and so on anything. A small
 * target holds how far gone each place is. A flat function of the two then gives every pixel, and
 * pieces may fly over that. They are functions of the amount, so they fly home as it heals. */
#include "effects/passes.h"
#include "effects/surface.h"
#include "scene/camera.h"
#include "scene/plume.h"

typedef struct {
  const char *flat; /* It defines effect(). */
  float fling;      /* How many times `offset-distance` and the wind carry a piece. */
  float least_size; /* Of a cell, in CSS pixels. */
  const char *stir; /* Makes a finer field from the first. */
  struct {
    ld_shape shape;
    float most;                             /* Over the whole logo. Past that the cells grow. */
    const char *vertex, *fragment, *shared; /* `flat` has the last too. */
  } pieces;
} recipe;

static const recipe RECIPES[] = {
    [LD_EFFECT_PIXEL] = {PIXEL_CELLS_GLSL, 1, 1.5f},
    [LD_EFFECT_HALFTONE] = {HALFTONE_DOTS_GLSL, 1, 3.5f},
    [LD_EFFECT_SHATTER] = {POST_INTACT_GLSL, 3, 5,
                           .pieces = {LD_DRAW_TRIANGLES, 12000, SHATTER_SHARD_VERT,
                                      SHATTER_SHARD_FRAG}},
    [LD_EFFECT_INK] = {INK_MARBLE_GLSL, 2.5f, 2, INK_STIR_FRAG},
    [LD_EFFECT_SNAP] = {SNAP_REST_GLSL, 2.2f, 0.7f,
                        .pieces = {LD_DRAW_POINTS, 250000, SNAP_GRAIN_VERT, SNAP_GRAIN_FRAG,
                                   SNAP_GRAIN_GLSL}},
    [LD_EFFECT_THREADS] = {POST_INTACT_GLSL, 2, 2,
                           .pieces = {LD_DRAW_STRIPS, 400000, THREADS_THREAD_VERT,
                                      THREADS_THREAD_FRAG}},
    [LD_EFFECT_CUSTOM] = {.fling = 1},
};

static const float WIND_SECONDS = 0.3f;
static const float FIELD_TEXELS = 32, STIRRED_TEXELS = 80; /* To a scene unit, at least. */
enum { CELLS_TO_A_SEGMENT = 2 };                           /* Of a strip. */

/* clang-format off */
/* A user's GLSL sees these too. All but the first two are in the frame's pixels. */
#define CONTRACT(VALUE, TUNED) \
  VALUE(vec4, ld_inner) VALUE(vec4, ld_outer) /* Two corners each. The effect fades between them. */ \
  VALUE(vec4, ld_hole) \
  VALUE(vec2, ld_origin) VALUE(vec2, ld_canvas) \
  VALUE(float, ld_scale) /* To a CSS pixel. */ \
  VALUE(float, ld_field_scale) /* The field's texels to one. */ \
  VALUE(float, ld_time)
/* Lengths are in CSS pixels, with y down. */
#define UNIFORMS(VALUE, TUNED) \
  VALUE(mat4, plane_to_logo) \
  VALUE(vec2, first_cell) \
  VALUE(vec2, breeze) /* How far the wind carries a piece. */ \
  VALUE(float, fling) /* And how far the pointer does. */ \
  VALUE(float, cell_size) /* A whole number of the frame's pixels. */ \
  VALUE(float, unit) /* A scene unit, as the brush scales it. */ \
  VALUE(float, swirl) \
  VALUE(int, columns) \
  VALUE(bool, forms) /* The map runs the other way. */
/* clang-format on */
LD_UNIFORMS(contract, CONTRACT)
LD_UNIFORMS(post, UNIFORMS)

static ld_extent extent(const ld_parameters *p) {
  if (!ld_is_post(p)) return (ld_extent){0};
  float fling = RECIPES[p->effect].fling;
  float spread =
      glm_max((LD_POST_SPILL - 1) * p->transition_size, 1.5f * fling * p->offset_distance) +
      p->noise_size;
  vec4s around =
      glms_vec4_maxv(ld_downwind(p, spread, 1.5f * fling * WIND_SECONDS), glms_vec4_fill(spread));
  return (ld_extent){glms_vec4_max(around), .is_plume = fling > 1, .around = around};
}

static vec4s corners_of(ld_rect rect) {
  return (vec4s){{(float)rect.x0, (float)rect.y0, (float)rect.x1, (float)rect.y1}};
}

/* The smallest that has this many texels to a scene unit. */
static ld_target target_with(const ld_frame *frame, const char *name, float texels) {
  const ld_look *look = &frame->uniforms.look;
  ld_target target = {name};
  while (look->pixels_per_unit * look->brush_scale >= texels * (float)(2 << target.mip))
    target.mip++;
  return target;
}

static contract_uniforms contract_of(const ld_frame *frame, ld_target field) {
  const ld_uniforms *u = &frame->uniforms;
  ld_rect cut = ld_rect_intersection(ld_pixels_of_box(frame, ld_cut_of(frame)), frame->plume);
  return (contract_uniforms){corners_of(cut),
                             corners_of(frame->plume),
                             u->hole,
                             {{floorf(u->look.canvas.x / 2), floorf(u->look.canvas.y / 2)}},
                             u->look.canvas,
                             u->look.pixels_per_unit / frame->css_per_unit,
                             1 / (float)(1 << field.mip),
                             u->clock.y};
}

/* Also gives the pieces: one for each cell that the cut touches. */
static post_uniforms uniforms_of(const ld_frame *frame, const recipe *how,
                                 const contract_uniforms *contract, ld_geometry *pieces) {
  const ld_parameters *p = &frame->parameters;
  const ld_look *look = &frame->uniforms.look;
  const float scale = contract->ld_scale, unit = frame->css_per_unit * look->brush_scale;
  float size = glm_max(p->noise_size * unit, how->least_size);
  if (how->pieces.most > 0)
    size = glm_max(size, frame->css_per_unit * sqrtf(look->box.z * look->box.w / how->pieces.most));
  size = glm_max(rintf(size * scale), 1);

  vec4s cut = contract->ld_inner;
  vec2s origin = contract->ld_origin;
  vec2s first = {{floorf((cut.x - origin.x) / size) - 1, floorf((origin.y - cut.w) / size) - 1}};
  uint32_t columns = (uint32_t)(glm_max(cut.z - cut.x, 0) / size) + 4,
           rows = (uint32_t)(glm_max(cut.w - cut.y, 0) / size) + 4;
  *pieces = how->pieces.shape == LD_DRAW_STRIPS
                ? (ld_geometry){how->pieces.shape, 2 * (columns / CELLS_TO_A_SEGMENT + 3), rows}
                : (ld_geometry){how->pieces.shape,
                                columns * rows * (how->pieces.shape == LD_DRAW_TRIANGLES ? 6 : 1)};
  float carried = how->fling * unit;
  return (post_uniforms){ld_plane_to_logo(frame->logo, look->model),
                         first,
                         {{carried * WIND_SECONDS * p->wind, -carried * WIND_SECONDS * p->lift}},
                         carried * p->offset_distance,
                         size / scale,
                         unit,
                         p->swirl,
                         (int32_t)columns,
                         frame->is_second};
}

static void add_all(ld_sources *shader, const char *shared, const char *own) {
  ld_append(shader, POST_LOOK_GLSL);
  if (shared) ld_append(shader, shared);
  ld_append(shader, own);
}

static void draw(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (!ld_frame_is_post(frame) || frame->gone) return;
  const recipe *how = &RECIPES[frame->parameters.effect];
  const ld_target source = {frame->is_second ? "second source" : "source", .has_mips = true};
  const ld_target field = target_with(frame, "field", how->stir ? STIRRED_TEXELS : FIELD_TEXELS);
  if (!drawing->plan->keeps_sources) ld_add_source(drawing, source);

  ld_geometry geometry;
  const contract_uniforms contract = contract_of(frame, field);
  const post_uniforms uniforms = uniforms_of(frame, how, &contract, &geometry);
  ld_pass base = {LD_CANVAS,
                  frame->plume,
                  .program = {.vertex = {{COMMON_SCREEN_VERT}}, .fragment = {{POST_CONTRACT_GLSL}}},
                  .geometry = {LD_DRAW_SCREEN},
                  .blend = LD_BLEND_PREMULTIPLIED,
                  .input = field,
                  .other_input = source};
  ld_add_uniforms(drawing->passes, &base.program, &contract_block, &contract);
  ld_pass flat = base;
  ld_add_uniforms(drawing->passes, &base.program, &post_block, &uniforms);

  ld_pass pass = {field, frame->plume, .program = base.program, .geometry = {LD_DRAW_SCREEN},
                  .blend = LD_BLEND_NONE};
  pass.program.fragment = (ld_sources){{COMMON_FIELD_GLSL, POST_FIELD_FRAG}};
  ld_define_field(&pass.program, frame->has);
  LD_DEFINE(&pass.program, PROGRESS, frame->has.progress);
  LD_DEFINE(&pass.program, POINTER, frame->has.pointer);
  ld_add_pass(drawing->passes, &pass);

  if (how->stir) {
    pass = base;
    base.input.name = "stirred field";
    pass.target = base.input;
    pass.blend = LD_BLEND_NONE;
    add_all(&pass.program.fragment, NULL, how->stir);
    ld_add_pass(drawing->passes, &pass);
  }

  if (how->flat) {
    flat = base;
    add_all(&flat.program.fragment, how->pieces.shared, how->flat);
  } else {
    flat.program.custom = frame->parameters.effect_glsl ? frame->parameters.effect_glsl : "";
  }
  flat.area = drawing->plan->dirty;
  ld_append(&flat.program.fragment, POST_FLAT_FRAG);
  ld_add_pass(drawing->passes, &flat);

  if (!how->pieces.shape) return;
  base.geometry = geometry;
  base.program.vertex = (ld_sources){{POST_CONTRACT_GLSL}};
  add_all(&base.program.vertex, how->pieces.shared, how->pieces.vertex);
  add_all(&base.program.fragment, NULL, how->pieces.fragment);
  ld_add_pass(drawing->passes, &base);
}

const ld_effect_hooks ld_post_effect = {.extent = extent, .draw = draw};
