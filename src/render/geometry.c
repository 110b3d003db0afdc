#include "render/geometry.h"

#include "base/error.h"
#include "render/vertices.h"
#include "scene/pixels.h"

static bool reads(const ld_program *program, ld_texture_unit unit) {
  return program->units >> unit & 1;
}

static void set_uniform(GLint location, vec4s value) {
  if (location >= 0) glUniform4f(location, value.x, value.y, value.z, value.w);
}

/* Noise takes a moment to make, so it waits until a program reads it. */
static const ld_program *use(const ld_context *context, const ld_program_key *key, vec4s per_draw) {
  ld_program *program = ld_programs_use(context->programs, key, context->error);
  float size = context->frame->uniforms.look.noise_size;
  if (!program ||
      (reads(program, LD_UNIT_NOISE_MAP) && !ld_bind_noise_map(context->noise, context->error)) ||
      (reads(program, LD_UNIT_NOISE_VOLUME) &&
       !ld_bind_noise_volume(context->noise, size, context->error)))
    return NULL;
  set_uniform(program->per_draw, per_draw);
  program->has_drawn = true;
  return program;
}

static GLsizei copies_of(const ld_pass *pass) { return ld_max((int)pass->geometry.copies, 1); }

/* ---- The logo's mesh ------------------------------------------------------------------------- */

static bool has_alpha(ld_base_material material) {
  return material.flags & LD_BASE_BLENDED || material.alpha_cutoff > 0;
}

static ld_program_key key_for_part(const ld_frame *frame, const ld_pass *pass,
                                   ld_base_material material) {
  ld_program_key key = pass->program;
  bool coloured = pass->geometry.has_colours && material.flags & LD_BASE_COLOURED &&
                  !frame->uniforms.look.tinted;
  LD_DEFINE(&key, ALPHA, has_alpha(material));
  LD_DEFINE(&key, UNLIT,
            material.flags & LD_BASE_UNLIT && frame->parameters.shading != LD_SHADING_LIT);
  LD_DEFINE(&key, IMAGE_COLOURS, coloured && material.image);
  LD_DEFINE(&key, EMISSION, coloured && glms_vec3_max(material.emission) > 0);
  LD_DEFINE(&key, VERTEX_COLOURS, coloured && !(frame->logo->flags & LD_LOGO_PICTURE));
  return key;
}

/* Triangles. Fewer would not be worth a call. */
enum { SHORTEST_RUN = 400 };

static uint32_t run_length_of(const ld_logo *logo) {
  return ld_max((int)logo->triangle_count / LD_RUNS + 1, SHORTEST_RUN);
}

static void bind_mesh(ld_logo_asset *asset) {
  const ld_logo *logo = asset->logo;
  if (!asset->vertex_array) glGenVertexArrays(1, &asset->vertex_array);
  glBindVertexArray(asset->vertex_array);
  if (asset->vertices) return;
  asset->vertices = ld_buffer_make(GL_ARRAY_BUFFER, ld_logo_vertices(logo),
                                   logo->vertex_count * sizeof(ld_vertex));
  asset->indices = ld_buffer_make(GL_ELEMENT_ARRAY_BUFFER, ld_logo_indices(logo),
                                  logo->triangle_count * sizeof(uint32_t[3]));
  ld_feed_attributes(asset->vertices, 0);
  for (uint32_t i = 0, length = run_length_of(logo); i < 3 * logo->triangle_count; i++) {
    ld_box *run = &asset->runs[i / 3 / length];
    *run = ld_box_include(i % (3 * length) ? *run : LD_EMPTY_BOX,
                          ld_logo_corner(logo, i / 3, i % 3)->position);
  }
}

static bool use_part(const ld_context *context, ld_logo_asset *asset, const ld_pass *pass,
                     ld_base_material material) {
  ld_program_key key = key_for_part(context->frame, pass, material);
  float cutoff = material.flags & LD_BASE_BLENDED ? -material.alpha_cutoff : material.alpha_cutoff;
  const ld_program *program = use(context, &key, glms_vec4(material.emission, cutoff));
  if (!program) return false;
  if (reads(program, LD_UNIT_PART))
    ld_texture_bind(&asset->textures[material.image], ld_logo_image(asset->logo, material.image),
                    LD_UNIT_PART, material);
  if (reads(program, LD_UNIT_EMISSION))
    ld_texture_bind(&asset->textures[material.emission_image],
                    ld_logo_image(asset->logo, material.emission_image), LD_UNIT_EMISSION,
                    material);
  /* Only a hole can show the inside of a closed, opaque model, and there it should. */
  bool is_solid = asset->logo->flags & LD_LOGO_CLOSED && !has_alpha(material);
  bool culled = is_solid ? pass->geometry.is_opaque && context->frame->has.polished
                         : material.flags & LD_BASE_ONE_SIDED;
  (culled ? glEnable : glDisable)(GL_CULL_FACE);
  if (pass->geometry.is_opaque) (has_alpha(material) ? glEnable : glDisable)(GL_BLEND);
  return true;
}

/* Whether any of a run may touch a pass's area. */
static bool may_show(const ld_frame *frame, const ld_pass *pass, const mat4s *to_screen,
                     ld_box run) {
  const ld_rect area = ld_rect_grow(pass->area, 2 << pass->target.mip);
  const int sides[] = {area.x0, area.y0, area.x1, area.y1};
  run = ld_box_grow(run, ld_swelling_of(frame, true));
  for (int side = 0; side < 4; side++) {
    float at = 2 * (float)sides[side] / frame->uniforms.look.canvas.raw[side % 2] - 1, inside = 0;
    for (int axis = 0; axis < 4; axis++) {
      float rise = (to_screen->col[axis].raw[side % 2] - at * to_screen->col[axis].w) *
                   (side < 2 ? 1.0f : -1);
      inside += axis == 3 ? rise : rise * (rise > 0 ? run.max : run.min).raw[axis];
    }
    if (inside < 0) return false;
  }
  return true;
}

/* It leaves out the runs that cannot show, which spares a weak GPU most of the vertices. */
static void draw_triangles(const ld_frame *frame, const ld_logo_asset *asset, const ld_pass *pass,
                           uint32_t first, uint32_t end) {
  const uint32_t length = run_length_of(asset->logo);
  const mat4s to_screen =
      glms_mat4_mul(frame->uniforms.look.view_projection, frame->uniforms.look.model);
  bool is_whole = ld_rect_is_empty(pass->area) || asset->logo->flags & LD_LOGO_OVERLAY;
  for (uint32_t at = first, next; first < end; at = next) {
    next = ld_min((int)((at / length + 1) * length), (int)end);
    if (at < end && (is_whole || may_show(frame, pass, &to_screen, asset->runs[at / length])))
      continue;
    if (at > first)
      glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(at - first) * 3, GL_UNSIGNED_INT,
                              ld_buffer_offset(first * sizeof(uint32_t[3])), copies_of(pass));
    first = next;
  }
}

static bool draw_mesh(const ld_context *context, const ld_pass *pass) {
  const ld_logo *logo = pass->geometry.is_behind ? context->frame->behind : context->frame->logo;
  ld_logo_asset *asset = ld_asset_of(context->assets, logo);
  bind_mesh(asset);
  const ld_part *parts = ld_logo_parts(logo);
  bool drawn = true;
  for (uint32_t i = 0, first = 0; drawn && i < logo->part_count; first = parts[i++].end) {
    drawn = use_part(context, asset, pass, parts[i].material);
    if (drawn) draw_triangles(context->frame, asset, pass, first, parts[i].end);
  }
  glDisable(GL_CULL_FACE);
  glBindVertexArray(0);
  return drawn;
}

/* ---- Samples of its surface ------------------------------------------------------------------ */

static const ld_points *feed_samples(ld_logo_asset *asset, ld_geometry geometry, GLuint first,
                                     ld_error *error) {
  ld_points *points = &asset->points[geometry.sampling];
  uint32_t count = geometry.samples;
  if (points->count != count) {
    ld_vertex *made = ld_sample_surface(asset->logo, count, geometry.sampling);
    if (!made) return ld_fail_without_memory(error), NULL;
    glDeleteBuffers(1, &points->buffer);
    *points = (ld_points){ld_buffer_make(GL_ARRAY_BUFFER, made, count * sizeof *made), count};
    for (uint32_t i = 0; i < LD_SLICES; i++)
      points->starts[i] = made[i * count / LD_SLICES].position.x;
    free(made);
  }
  ld_feed_attributes(points->buffer, first);
  return points;
}

static void draw_points(const ld_pass *pass, const ld_points *points) {
  const ld_geometry geometry = pass->geometry;
  int first = 0, end = (int)geometry.count, slice = (int)geometry.samples / LD_SLICES;
  if (geometry.left != 0 || geometry.right != 0) {
    while (first + slice < end && points->starts[first / slice + 1] < geometry.left) first += slice;
    while (first + slice < end && points->starts[end / slice - 1] > geometry.right) end -= slice;
  }
  glDrawArraysInstanced(GL_POINTS, first, end - first, copies_of(pass));
}

static void set_divisors(GLuint divisor) {
  for (GLuint i = 0; i < LD_VERTEX_ATTRIBUTES; i++) glVertexAttribDivisor(i, divisor);
}

static bool draw_samples(const ld_context *context, const ld_pass *pass) {
  ld_assets *assets = context->assets;
  bool morphs = context->frame->has.morph;
  ld_logo_asset *from = morphs ? &assets->current : ld_asset_of(assets, context->frame->logo);
  const ld_points *points = feed_samples(from, pass->geometry, 0, context->error);
  bool ready = points && (!morphs || feed_samples(&assets->next, pass->geometry,
                                                  LD_VERTEX_ATTRIBUTES, context->error));
  if (ready && pass->geometry.shape == LD_DRAW_POINTS) {
    draw_points(pass, points);
  } else if (ready) {
    set_divisors(1);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)pass->geometry.count);
    set_divisors(0);
  }
  /* The default vertex array is shared, and must not keep a buffer that is later deleted. */
  ld_feed_attributes(0, 0);
  if (morphs) ld_feed_attributes(0, LD_VERTEX_ATTRIBUTES);
  return ready;
}

/* ---- Any of them ----------------------------------------------------------------------------- */

bool ld_draw_geometry(const ld_context *context, const ld_pass *pass) {
  static const GLenum MODES[] = {[LD_DRAW_POINTS] = GL_POINTS,
                                 [LD_DRAW_STRIPS] = GL_TRIANGLE_STRIP,
                                 [LD_DRAW_TRIANGLES] = GL_TRIANGLES,
                                 [LD_DRAW_LINES] = GL_LINES};
  ld_shape shape = pass->geometry.shape;
  if (shape == LD_DRAW_NOTHING) return true;
  if (shape == LD_DRAW_MESH) return draw_mesh(context, pass);
  const ld_program *program = use(context, &pass->program, pass->per_draw);
  if (!program) return false;
  set_uniform(program->input_area, ld_texel_centres(pass->input, context->frame->plume));
  if (pass->geometry.samples) return draw_samples(context, pass);
  if (shape == LD_DRAW_SCREEN) glDrawArrays(GL_TRIANGLES, 0, 3);
  else glDrawArraysInstanced(MODES[shape], 0, (GLsizei)pass->geometry.count, copies_of(pass));
  return true;
}

bool ld_program_of(const ld_frame *frame, const ld_pass *pass, uint32_t index,
                   ld_program_key *key) {
  ld_shape shape = pass->geometry.shape;
  if (index >= (shape == LD_DRAW_MESH ? frame->logo->part_count : shape != LD_DRAW_NOTHING))
    return false;
  *key = shape == LD_DRAW_MESH
             ? key_for_part(frame, pass, ld_logo_parts(frame->logo)[index].material)
             : pass->program;
  return true;
}
