#include "render/renderer.h"

#include "render/light.h"
#include "render/noise.h"
#include "render/passes.h"
#include "render/target.h"

struct ld_renderer {
  ld_programs programs;
  ld_target target;
  ld_levels levels;
  ld_noise_textures noise;
  GLuint uniforms;
};

ld_renderer *ld_renderer_make(void) {
  ld_renderer *renderer = calloc(1, sizeof *renderer);
  if (!renderer) return NULL;
  glGenBuffers(1, &renderer->uniforms);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
  glDepthFunc(GL_LEQUAL);
  ld_blend_like_paint();
  glEnable(GL_SCISSOR_TEST);
  return renderer;
}

void ld_renderer_destroy(ld_renderer *renderer) {
  if (!renderer) return;
  ld_programs_destroy(&renderer->programs);
  ld_renderer_trim(renderer);
  ld_noise_textures_destroy(&renderer->noise);
  glDeleteBuffers(1, &renderer->uniforms);
  free(renderer);
}

void ld_renderer_trim(ld_renderer *renderer) {
  ld_target_destroy(&renderer->target);
  ld_levels_destroy(&renderer->levels);
}

void ld_renderer_warm_up(ld_renderer *renderer, const ld_frame *frame,
                         const ld_parameters *parameters) {
  ld_prepare_surface(&renderer->programs, frame, LD_PASS_SURFACE, frame->features);
  ld_prepare_light(&renderer->levels, &renderer->programs, frame, parameters);
}

static bool bind_textures(ld_renderer *renderer, const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  uint32_t wrap = frame->uniforms.look.own_uvs ? LD_WRAP_REPEAT : LD_WRAP_CLAMP;
  for (size_t slot = 0; slot < LD_COUNT_OF(drawing->assets->images); slot++) {
    ld_image_asset *asset = &drawing->assets->images[slot];
    if (asset->image.pixels)
      ld_texture_bind(&asset->texture, asset->image, (ld_texture_unit)slot,
                      (ld_paint){.wrap = {wrap, wrap}});
  }
  uint32_t features = ld_surface_features(frame, LD_PASS_SURFACE, frame->features);
  bool mapped = features & (LD_WITH_PROGRESS | LD_WITH_RAGGED) || ld_frame_has_dust(frame);
  bool grained = features & LD_WITH_GRAIN;
  return (!mapped || ld_bind_noise_map(&renderer->noise, drawing->error)) &&
         (!grained ||
          ld_bind_grain(&renderer->noise, frame->uniforms.look.noise_size, drawing->error));
}

static void limit_to(ld_rect area) {
  glScissor(area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0);
}

/* Each area is resolved by itself, because Mesa lets samples slip past the scissor. */
static bool draw_area(ld_renderer *renderer, const ld_drawing *drawing, ld_rect reach, ld_rect area,
                      uint32_t features) {
  if (ld_rect_is_empty(area)) return true;
  /* An overlay is flat, and its picture has its own smooth outline. */
  bool is_sampled = !(drawing->frame->logo->flags & LD_LOGO_OVERLAY);
  if (is_sampled && !ld_target_bind(&renderer->target, reach.x1, reach.y1, drawing->error))
    return false;
  limit_to(area);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  bool drawn = (!drawing->frame->grid || ld_draw_grid(drawing)) &&
               (drawing->frame->gone || ld_draw_surface(drawing, LD_PASS_SURFACE, features));
  if (is_sampled)
    ld_target_resolve(&renderer->target, area, drawing->frame->posed || drawing->frame->whole);
  return drawn;
}

static void clear_margins(ld_rect outer, ld_rect inner) {
  const ld_rect margins[] = {{outer.x0, outer.y0, outer.x1, inner.y0},
                             {outer.x0, inner.y1, outer.x1, outer.y1},
                             {outer.x0, inner.y0, inner.x0, inner.y1},
                             {inner.x1, inner.y0, outer.x1, inner.y1}};
  for (size_t i = 0; i < LD_COUNT_OF(margins); i++) {
    ld_rect margin = ld_rect_intersection(margins[i], outer);
    if (ld_rect_is_empty(margin)) continue;
    limit_to(margin);
    glClear(GL_COLOR_BUFFER_BIT);
  }
}

bool ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_plan *plan,
                      ld_assets *assets, ld_error *error) {
  const ld_drawing drawing = {frame, assets, &renderer->programs, error, plan->dirty, plan};
  const ld_colour page = frame->page;
  glViewport(0, 0, frame->width, frame->height);
  glClearColor(page.r * page.a, page.g * page.a, page.b * page.a, page.a);
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame->uniforms, &frame->uniforms, GL_STREAM_DRAW);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  if (!bind_textures(renderer, &drawing) ||
      (plan->has_base && !draw_area(renderer, &drawing, plan->reach, plan->surface,
                                    frame->features & ~(uint32_t)LD_WITH_POINTER)) ||
      !draw_area(renderer, &drawing, plan->reach, plan->shaded, frame->features))
    return false;
  clear_margins(plan->dirty, plan->surface);
  if (!ld_frame_spreads(frame)) return true;

  /* Embers are soft and fly anywhere, so multisampling would cost much and add nothing. */
  limit_to(plan->dirty);
  glEnable(GL_BLEND);
  if (!frame->smoke.copies && !ld_frame_melts(frame) && frame->halo == 0)
    return ld_draw_embers(&drawing, 0);
  return ld_draw_light(&renderer->levels, &drawing);
}
