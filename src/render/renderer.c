#include "render/renderer.h"

#include "base/error.h"
#include "render/geometry.h"
#include "render/multisample.h"
#include "render/targets.h"

struct ld_renderer {
  ld_programs programs;
  ld_multisample multisample;
  ld_targets targets;
  ld_noise_textures noise;
  ld_renderer_memory memory;
  GLuint uniforms[1 + LD_MOST_BLOCKS]; /* By their bindings. */
};

/* The factors of the new colour, the old colour, the new alpha and the old alpha. */
static const GLenum BLENDS[][4] = {
    [LD_BLEND_OVER] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [LD_BLEND_PREMULTIPLIED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [LD_BLEND_UNDER] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE},
    [LD_BLEND_NONE] = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
    [LD_BLEND_ADD] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [LD_BLEND_MAX] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [LD_BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [LD_BLEND_DARKEN] = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
};

ld_renderer *ld_renderer_make(void) {
  ld_renderer *renderer = calloc(1, sizeof *renderer);
  if (!renderer) return NULL;
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_SCISSOR_TEST);
  return renderer;
}

void ld_renderer_destroy(ld_renderer *renderer) {
  if (!renderer) return;
  ld_programs_destroy(&renderer->programs);
  ld_renderer_trim(renderer);
  ld_noise_textures_destroy(&renderer->noise);
  glDeleteBuffers(LD_COUNT_OF(renderer->uniforms), renderer->uniforms);
  free(renderer);
}

void ld_renderer_set_host(ld_renderer *renderer, ld_shader_host host) {
  renderer->programs.host = host;
}

ld_renderer_memory *ld_renderer_memory_of(ld_renderer *renderer) { return &renderer->memory; }

void ld_renderer_trim(ld_renderer *renderer) {
  renderer->memory.keeps = NULL;
  ld_multisample_destroy(&renderer->multisample);
  ld_targets_destroy(&renderer->targets);
}

static void upload(ld_renderer *renderer, GLuint binding, const void *values, size_t size) {
  if (!renderer->uniforms[binding]) glGenBuffers(1, &renderer->uniforms[binding]);
  glBindBufferBase(GL_UNIFORM_BUFFER, binding, renderer->uniforms[binding]);
  glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, values, GL_STREAM_DRAW);
}

static void bind_images(const ld_frame *frame, ld_assets *assets) {
  uint32_t wrap = frame->uniforms.look.own_uvs ? LD_WRAP_REPEAT : LD_WRAP_CLAMP;
  for (size_t slot = 0; slot < LD_COUNT_OF(assets->images); slot++) {
    ld_image_asset *asset = &assets->images[slot];
    if (asset->image.pixels)
      ld_texture_bind(&asset->texture, asset->image, (ld_texture_unit)slot,
                      (ld_base_material){.wrap = {wrap, wrap}});
  }
}

static bool is_texture(ld_target target) {
  return target.name && target.name != LD_MULTISAMPLED_NAME;
}

/* Grows every target first, since that loses its pixels. */
static bool fit_targets(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                        ld_error *error) {
  for (const ld_pass *pass = passes->items; pass < passes->items + passes->count; pass++)
    if (is_texture(pass->target) &&
        !ld_targets_fit(&renderer->targets, pass->target, frame->width, frame->height))
      return ld_fail_without_memory(error);
  return true;
}

static void bind_input(ld_renderer *renderer, ld_target input, ld_texture_unit unit) {
  const ld_target_texture *made =
      input.name ? ld_targets_fit(&renderer->targets, input, 1, 1) : NULL;
  if (!made) return;
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, made->texture);
}

static bool bind_target(ld_renderer *renderer, const ld_frame *frame, const ld_pass *pass,
                        ld_error *error) {
  const ld_target target = pass->target;
  if (is_texture(target))
    glBindFramebuffer(GL_FRAMEBUFFER,
                      ld_targets_fit(&renderer->targets, target, 1, 1)->framebuffer);
  else if (!target.name) glBindFramebuffer(GL_FRAMEBUFFER, 0);
  else if (!ld_multisample_bind(&renderer->multisample, frame->width, frame->height, error))
    return false;
  glViewport(0, 0, ld_side_in(target, frame->width), ld_side_in(target, frame->height));
  return true;
}

static void scissor(ld_rect area) {
  glScissor(area.x0, area.y0, ld_max(area.x1 - area.x0, 0), ld_max(area.y1 - area.y0, 0));
}

static void clear(const ld_frame *frame, const ld_pass *pass) {
  const ld_colour page =
      is_texture(pass->target) || pass->ignores_page ? (ld_colour){0} : frame->page;
  glDepthMask(GL_TRUE);
  glClearColor(page.r * page.a, page.g * page.a, page.b * page.a, page.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void set_state(const ld_pass *pass) {
  const GLenum *factors = BLENDS[pass->blend];
  (pass->blend == LD_BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
  glBlendEquation(pass->blend == LD_BLEND_MAX ? GL_MAX : GL_FUNC_ADD);
  glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
  (pass->depth == LD_DEPTH_IGNORE ? glDisable : glEnable)(GL_DEPTH_TEST);
  glDepthMask(pass->depth == LD_DEPTH_WRITE);
}

/* Adds what only the renderer knows. */
static ld_pass completed(const ld_renderer *renderer, ld_pass pass) {
  bool has_textures = (is_texture(pass.target) && !pass.target.has_mips) || pass.input.name;
  if (!pass.program.custom)
    LD_DEFINE(&pass.program, EIGHT_BITS, has_textures && renderer->targets.has_eight_bits);
  if (pass.geometry.shape == LD_DRAW_SCREEN)
    pass.per_draw.z = (float)(1 << pass.target.mip) / (float)(1 << pass.input.mip);
  return pass;
}

static bool run(ld_renderer *renderer, const ld_context *context, const ld_pass *pass) {
  const ld_frame *frame = context->frame;
  bind_input(renderer, pass->other_input, LD_UNIT_OTHER_INPUT);
  bind_input(renderer, pass->input, LD_UNIT_INPUT);
  if (!bind_target(renderer, frame, pass, context->error)) return false;
  /* To keep any part of a target, a tiled GPU would have to load it all, and store it again. */
  const ld_rect area = ld_texels_of(pass->target, pass->area);
  const ld_rect spent = frame->is_tiled && pass->target.name ? LD_ALL_OF_A_TARGET : area;
  scissor(pass->clears ? spent : area);
  if (pass->clears) clear(frame, pass);
  if (pass->clears && pass->geometry.shape != LD_DRAW_NOTHING) scissor(area);
  if (pass->geometry.shape != LD_DRAW_NOTHING) set_state(pass);
  if (!ld_draw_geometry(context, pass)) return false;
  if (pass->resolves) {
    const ld_multisample *samples = &renderer->multisample;
    if (frame->is_tiled) scissor(spent);
    ld_multisample_resolve(
        samples, ld_rect_intersection(spent, (ld_rect){0, 0, samples->width, samples->height}),
        frame->posed || frame->whole);
  }
  if (pass->shows_resolved) ld_multisample_show(&renderer->multisample, area);
  if (pass->makes_mips) {
    bind_input(renderer, pass->target, LD_UNIT_INPUT);
    glGenerateMipmap(GL_TEXTURE_2D);
  }
  return true;
}

static void bind_frame(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                       ld_assets *assets) {
  upload(renderer, 0, &frame->uniforms, sizeof frame->uniforms);
  for (int i = 0; i < passes->block_count; i++)
    upload(renderer, ld_programs_binding(&renderer->programs, passes->uniforms[i].block),
           passes->uniforms[i].values, passes->uniforms[i].block->size);
  bind_images(frame, assets);
}

bool ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                      ld_assets *assets, ld_error *error) {
  const ld_context context = {frame, assets, &renderer->programs, &renderer->noise, error};
  renderer->memory.keeps = NULL;
  bind_frame(renderer, frame, passes, assets);
  bool drawn = fit_targets(renderer, frame, passes, error);
  for (int i = 0; drawn && i < passes->count; i++) {
    ld_pass pass = completed(renderer, passes->items[i]);
    drawn = run(renderer, &context, &pass);
  }
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  return drawn;
}

/* ---- Getting ready --------------------------------------------------------------------------- */

ld_readiness ld_renderer_compile(ld_renderer *renderer, const ld_frame *frame,
                                 const ld_passes *passes, ld_error *error) {
  ld_readiness least = LD_READY;
  for (int i = 0; i < passes->count; i++) {
    /* The first target tells whether they hold floats, on which programs depend. */
    if (is_texture(passes->items[i].target))
      ld_targets_fit(&renderer->targets, passes->items[i].target, 1, 1);
    ld_pass pass = completed(renderer, passes->items[i]);
    ld_program_key key;
    for (uint32_t part = 0; ld_program_of(frame, &pass, part, &key); part++) {
      ld_program *program = ld_programs_find(&renderer->programs, &key, error);
      least = ld_min(least, !program                                              ? LD_FETCHING
                            : !ld_program_is_linked(&renderer->programs, program) ? LD_LINKING
                            : !program->checked                                   ? LD_UNCHECKED
                            : !program->has_drawn                                 ? LD_UNTRIED
                                                                                  : LD_READY);
    }
  }
  return least;
}

/* Drivers compile once more at the first draw. This is one, with no pixel and next to no vertices.
 */
static bool try_out(ld_renderer *renderer, const ld_context *context, ld_pass pass) {
  ld_frame frame = *context->frame;
  frame.width = frame.height = 1;
  pass.area = (ld_rect){0};
  pass.clears = pass.resolves = pass.makes_mips = false;
  pass.geometry.count = ld_min((int)pass.geometry.count, 4);
  pass.geometry.copies = 1;
  pass.geometry.left = pass.geometry.right = 0;
  bool drawn =
      run(renderer,
          &(ld_context){&frame, context->assets, context->programs, context->noise, context->error},
          &pass);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  return drawn;
}

bool ld_renderer_advance(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                         ld_readiness from, ld_assets *assets, ld_error *error) {
  const ld_context context = {frame, assets, &renderer->programs, &renderer->noise, error};
  bind_frame(renderer, frame, passes, assets);
  for (int i = 0; i < passes->count; i++) {
    ld_pass pass = completed(renderer, passes->items[i]);
    ld_program_key key;
    for (uint32_t part = 0; ld_program_of(frame, &pass, part, &key); part++) {
      const ld_program *program = ld_programs_find(&renderer->programs, &key, error);
      if (!program->checked) return ld_programs_use(&renderer->programs, &key, error);
      if (from == LD_UNTRIED && !program->has_drawn) return try_out(renderer, &context, pass);
    }
  }
  return true;
}
