#include "render/renderer.h"

#include "scene/noise_map.h"

#include <stddef.h>

enum { SAMPLES = 4, VERTEX_ATTRIBUTES = 5, GRID_VERTICES = 404 };

static void create_objects(ld_renderer *renderer) {
  glGenFramebuffers(1, &renderer->framebuffer);
  glGenRenderbuffers(1, &renderer->colour);
  glGenRenderbuffers(1, &renderer->depth);
  glGenBuffers(1, &renderer->sorted_indices);
  glGenBuffers(1, &renderer->uniforms);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
  glDepthFunc(GL_LEQUAL);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
}

static void attach(const ld_renderer *renderer, GLuint buffer, GLenum format, GLenum attachment) {
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, format, renderer->width,
                                   renderer->height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void ld_renderer_resize(ld_renderer *renderer, int width, int height) {
  if (width == renderer->width && height == renderer->height) return;
  if (!renderer->framebuffer) create_objects(renderer);
  renderer->width = width;
  renderer->height = height;
  glBindFramebuffer(GL_FRAMEBUFFER, renderer->framebuffer);
  attach(renderer, renderer->colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(renderer, renderer->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void ld_renderer_destroy(ld_renderer *renderer) {
  ld_programs_destroy(&renderer->programs);
  ld_texture_unload(&renderer->white);
  glDeleteTextures(1, &renderer->noise_map);
  glDeleteBuffers(2, (GLuint[]){renderer->uniforms, renderer->sorted_indices});
  glDeleteRenderbuffers(2, (GLuint[]){renderer->colour, renderer->depth});
  glDeleteFramebuffers(1, &renderer->framebuffer);
  *renderer = (ld_renderer){0};
}

/* It stays bound to its unit from then on. */
static void create_noise_map(ld_renderer *renderer) {
  float *values = ld_noise_map_make();
  glGenTextures(1, &renderer->noise_map);
  glActiveTexture(GL_TEXTURE0 + LD_UNIT_NOISE);
  glBindTexture(GL_TEXTURE_2D, renderer->noise_map);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, LD_NOISE_MAP_SIZE, LD_NOISE_MAP_SIZE, 0, GL_RED, GL_FLOAT,
               values);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  free(values);
}

static void bind_page_textures(ld_renderer *renderer, const ld_frame *frame, ld_assets *assets) {
  if (!(frame->features & (LD_PROGRESS | LD_TEXTURED)) && !frame->ember_count) return;
  if (!renderer->noise_map) create_noise_map(renderer);
  uint32_t wrap = frame->uniforms.look.own_uvs ? LD_WRAP_REPEAT : LD_WRAP_CLAMP;
  for (int unit = 0; unit < LD_PAGE_TEXTURES; unit++) {
    ld_texture *texture = &assets->textures[unit];
    ld_texture_bind(texture->image.pixels ? texture : &renderer->white, (ld_texture_unit)unit,
                    (ld_material){.wrap = {wrap, wrap}});
  }
}

/* GL takes offsets into buffers as pointers. */
static const void *as_pointer(size_t offset) {
  return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}

/* Feeds the bound buffer to the attributes from `first`, in the order of ld_vertex. */
static void enable_attributes(GLuint first) {
  static const struct {
    GLint size;
    GLenum type;
    size_t offset;
  } LAYOUT[VERTEX_ATTRIBUTES] = {
      {3, GL_FLOAT, offsetof(ld_vertex, position)},
      {3, GL_FLOAT, offsetof(ld_vertex, direction)},
      {2, GL_FLOAT, offsetof(ld_vertex, uv)},
      {4, GL_UNSIGNED_SHORT, offsetof(ld_vertex, colour)},
      {4, GL_BYTE, offsetof(ld_vertex, normal)},
  };
  for (GLuint i = 0; i < VERTEX_ATTRIBUTES; i++) {
    glEnableVertexAttribArray(first + i);
    glVertexAttribPointer(first + i, LAYOUT[i].size, LAYOUT[i].type, LAYOUT[i].type != GL_FLOAT,
                          sizeof(ld_vertex), as_pointer(LAYOUT[i].offset));
  }
}

static void disable_attributes(GLuint first) {
  for (GLuint i = 0; i < VERTEX_ATTRIBUTES; i++) glDisableVertexAttribArray(first + i);
}

static uint32_t surface_features(const ld_frame *frame, ld_material material) {
  uint32_t features = frame->features & ~(uint32_t)LD_TRAVELLING;
  if (!(features & (LD_POINTER | LD_PROGRESS))) features &= ~(uint32_t)LD_STYLED;
  if (features & LD_POINTER && frame->logo->flags & LD_LOGO_FITTED) features |= LD_FITTED;
  if (material.flags & LD_MATERIAL_BLENDED || material.alpha_cutoff > 0) features |= LD_ALPHA;
  if (material.flags & LD_MATERIAL_COLOURED && !frame->uniforms.look.tinted) {
    if (material.image) features |= LD_IMAGE_COLOURS;
    if (!(frame->logo->flags & LD_LOGO_PICTURE)) features |= LD_VERTEX_COLOURS;
  }
  return features;
}

void ld_renderer_warm_up(ld_renderer *renderer, const ld_frame *frame, uint32_t more) {
  ld_frame later = *frame;
  later.features |= more;
  ld_programs_prepare(&renderer->programs, LD_PASS_SURFACE,
                      surface_features(&later, ld_logo_parts(frame->logo)->material));
}

static void draw_batch(ld_renderer *renderer, const ld_frame *frame, ld_batch batch,
                       ld_model *model) {
  ld_material material = ld_logo_parts(frame->logo)[batch.part].material;
  uint32_t features = surface_features(frame, material);
  if (batch.solid) features &= ~(uint32_t)(LD_POINTER | LD_STYLED | LD_FITTED);
  const ld_program *program = ld_programs_use(&renderer->programs, LD_PASS_SURFACE, features);
  if (features & (LD_IMAGE_COLOURS | LD_ALPHA))
    ld_texture_bind(material.image ? &model->textures[material.image - 1] : &renderer->white,
                    LD_UNIT_PART, material);
  if (features & LD_ALPHA)
    glUniform2f(program->part_alpha, material.alpha_cutoff,
                material.flags & LD_MATERIAL_BLENDED ? 1 : 0);
  bool opaque =
      !(features & (LD_POINTER | LD_PROGRESS | LD_ALPHA)) && frame->uniforms.look.ink.w == 1;
  (opaque ? glDisable : glEnable)(GL_BLEND);
  glDrawElements(GL_TRIANGLES, (GLsizei)batch.count, GL_UNSIGNED_INT,
                 as_pointer(batch.first * sizeof(uint32_t)));
}

static void draw_surface(ld_renderer *renderer, const ld_frame *frame, const ld_plan *plan,
                         ld_model *model) {
  ld_model_bind_surface(model);
  enable_attributes(0);
  if (plan->indices) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->sorted_indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(plan->index_count * sizeof(uint32_t)),
                 plan->indices, GL_STREAM_DRAW);
  }
  glEnable(GL_DEPTH_TEST);
  for (uint32_t i = 0; i < plan->batch_count; i++)
    draw_batch(renderer, frame, plan->batches[i], model);
  glDisable(GL_DEPTH_TEST);
}

static void draw_embers(ld_renderer *renderer, const ld_frame *frame, ld_assets *assets) {
  bool travelling = frame->features & LD_TRAVELLING;
  if (travelling) {
    ld_model_bind_embers(assets->next);
    enable_attributes(VERTEX_ATTRIBUTES);
  }
  ld_model_bind_embers(assets->current);
  enable_attributes(0);
  ld_programs_use(&renderer->programs, LD_PASS_EMBERS,
                  frame->features & (LD_TRAVELLING | LD_TEXTURED));
  glEnable(GL_BLEND);
  glDrawArrays(GL_POINTS, 0, (GLsizei)frame->ember_count);
  if (travelling) disable_attributes(VERTEX_ATTRIBUTES);
}

static void draw_grid(ld_renderer *renderer) {
  disable_attributes(0);
  ld_programs_use(&renderer->programs, LD_PASS_GRID, 0);
  glEnable(GL_BLEND);
  glDrawArrays(GL_LINES, 0, GRID_VERTICES);
}

static void limit_to(ld_rect rect) {
  glScissor(rect.left, rect.bottom, rect.right - rect.left, rect.top - rect.bottom);
}

/* It must follow the resolve, because a driver may resolve more than it is asked to. */
static void clear_margins(ld_rect outer, ld_rect inner) {
  const ld_rect margins[] = {{outer.left, outer.bottom, outer.right, inner.bottom},
                             {outer.left, inner.top, outer.right, outer.top},
                             {outer.left, inner.bottom, inner.left, inner.top},
                             {inner.right, inner.bottom, outer.right, inner.top}};
  for (size_t i = 0; i < LD_COUNT_OF(margins); i++) {
    limit_to(margins[i]);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  limit_to(outer);
}

void ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_plan *plan,
                      ld_assets *assets) {
  ld_rect area = plan->multisampled;
  glBindFramebuffer(GL_FRAMEBUFFER, renderer->framebuffer);
  glViewport(0, 0, frame->width, frame->height);
  limit_to(area);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame->uniforms, &frame->uniforms, GL_STREAM_DRAW);
  bind_page_textures(renderer, frame, assets);

  if (frame->grid) draw_grid(renderer);
  if (plan->batch_count)
    draw_surface(renderer, frame, plan,
                 frame->logo == assets->current->logo ? assets->current : assets->next);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(area.left, area.bottom, area.right, area.top, area.left, area.bottom,
                    area.right, area.top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  if (!frame->ember_count) return;

  /* Embers are soft and fly anywhere, so multisampling would cost much and add nothing. */
  clear_margins(plan->dirty, area);
  draw_embers(renderer, frame, assets);
}
