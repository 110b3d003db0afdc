#include "render/geometry.h"

#include "base/error.h"
#include "render/vertices.h"

static bool reads(const ld_program *program, ld_texture_unit unit) {
  return program->units >> unit & 1;
}

/* Noise takes a moment to make, so it waits until a program reads it. */
static const ld_program *use(const ld_context *context, const ld_program_key *key, vec4s per_draw) {
  const ld_program *program = ld_programs_use(context->programs, key, context->error);
  float size = context->frame->uniforms.look.noise_size;
  if (!program ||
      (reads(program, LD_UNIT_NOISE_MAP) && !ld_bind_noise_map(context->noise, context->error)) ||
      (reads(program, LD_UNIT_NOISE_VOLUME) &&
       !ld_bind_noise_volume(context->noise, size, context->error)))
    return NULL;
  if (program->per_draw >= 0)
    glUniform4f(program->per_draw, per_draw.x, per_draw.y, per_draw.z, per_draw.w);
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
  bool culled = material.flags & LD_BASE_ONE_SIDED &&
                (has_alpha(material) || !(asset->logo->flags & LD_LOGO_CLOSED));
  (culled ? glEnable : glDisable)(GL_CULL_FACE);
  if (pass->geometry.is_opaque) (has_alpha(material) ? glEnable : glDisable)(GL_BLEND);
  return true;
}

static bool draw_mesh(const ld_context *context, const ld_pass *pass) {
  const ld_logo *logo = context->frame->logo;
  ld_logo_asset *asset = ld_asset_of(context->assets, logo);
  bind_mesh(asset);
  const ld_part *parts = ld_logo_parts(logo);
  bool drawn = true;
  for (uint32_t i = 0, first = 0; drawn && i < logo->part_count; first = parts[i++].end) {
    drawn = use_part(context, asset, pass, parts[i].material);
    if (drawn)
      glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(parts[i].end - first) * 3, GL_UNSIGNED_INT,
                              ld_buffer_offset(first * sizeof(uint32_t[3])), copies_of(pass));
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
  ld_shape shape = pass->geometry.shape;
  if (shape == LD_DRAW_NOTHING) return true;
  if (shape == LD_DRAW_MESH) return draw_mesh(context, pass);
  if (!use(context, &pass->program, pass->per_draw)) return false;
  if (pass->geometry.samples) return draw_samples(context, pass);
  if (shape == LD_DRAW_SCREEN) glDrawArrays(GL_TRIANGLES, 0, 3);
  else
    glDrawArraysInstanced(shape == LD_DRAW_LINES ? GL_LINES : GL_TRIANGLE_STRIP, 0,
                          (GLsizei)pass->geometry.count, copies_of(pass));
  return true;
}

void ld_prepare_geometry(ld_programs *programs, const ld_frame *frame, const ld_pass *pass) {
  ld_shape shape = pass->geometry.shape;
  for (uint32_t i = 0; shape == LD_DRAW_MESH && i < frame->logo->part_count; i++) {
    ld_program_key key = key_for_part(frame, pass, ld_logo_parts(frame->logo)[i].material);
    ld_programs_prepare(programs, &key);
  }
  if (shape != LD_DRAW_MESH && shape != LD_DRAW_NOTHING)
    ld_programs_prepare(programs, &pass->program);
}
