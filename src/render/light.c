#include "render/light.h"

#include "scene/plan.h"
#include "scene/smoke.h"

/* How much of the halo comes from each wider level, against the one before it. */
static const float WIDER = 0.68f;

static int side_at(int side, int level) { return ((side - 1) >> level) + 1; }

/* On a dark page they are light, and join the smoke. */
static bool has_solid_drops(const ld_frame *frame) { return frame->uniforms.look.paleness > 0.5f; }

static void read_from(const ld_light *light, int level, ld_texture_unit unit) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, light->textures[level]);
}

static void grow(ld_light *light, int width, int height) {
  if (!light->width) {
    glGenTextures(LD_LIGHT_LEVELS, light->textures);
    glGenFramebuffers(LD_LIGHT_LEVELS, light->framebuffers);
  }
  light->width = ld_max(light->width, width);
  light->height = ld_max(light->height, height);
  bool floats = !light->features;
  for (int level = 0; level < LD_LIGHT_LEVELS; level++) {
    read_from(light, level, LD_UNIT_BLURRED);
    glTexImage2D(GL_TEXTURE_2D, 0, floats ? GL_RGBA16F : GL_RGBA8, side_at(light->width, level),
                 side_at(light->height, level), 0, GL_RGBA,
                 floats ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, light->framebuffers[level]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           light->textures[level], 0);
  }
  if (!floats || glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  light->features = LD_WITH_EIGHT_BITS;
  grow(light, width, height);
}

static void draw_into(const ld_light *light, const ld_frame *frame, int level) {
  glBindFramebuffer(GL_FRAMEBUFFER, light->framebuffers[level]);
  glViewport(0, 0, side_at(frame->width, level), side_at(frame->height, level));
}

static void clear(const ld_light *light, const ld_frame *frame, int level) {
  draw_into(light, frame, level);
  glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
}

/* Covers the viewport. The level that it reads is `scale` times as wide. */
static bool cover(const ld_light *light, const ld_drawing *drawing, ld_pass pass, uint32_t features,
                  int from, float scale, float weight) {
  const ld_program *program = ld_programs_use(drawing->programs, pass, features, drawing->error);
  if (!program) return false;
  read_from(light, from, LD_UNIT_BLURRED);
  glUniform4f(program->per_draw, (float)side_at(drawing->frame->width, from),
              (float)side_at(drawing->frame->height, from), scale, weight);
  glBindVertexArray(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  return true;
}

/* The surface has no depth here, so of its faces the brightest counts. */
static bool draw_brightest(const ld_drawing *drawing, uint32_t features) {
  glBlendEquation(GL_MAX);
  bool drawn = ld_draw_surface(drawing, features);
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_CULL_FACE);
  return drawn;
}

static bool add_edge(const ld_light *light, const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (frame->gone || !(frame->features & (LD_WITH_POINTER | LD_WITH_PROGRESS))) return true;
  bool drawn = draw_brightest(drawing, frame->features | light->features | LD_WITH_HALO);
  glDisable(GL_BLEND);
  return drawn;
}

/* Leaves the halo in level `finest`. */
static bool blur(const ld_light *light, const ld_drawing *drawing, int finest, int widest,
                 float share) {
  glDisable(GL_BLEND);
  for (int from = 0, level = finest; level <= widest; from = level++) {
    draw_into(light, drawing->frame, level);
    if (!cover(light, drawing, LD_PASS_BLUR, 0, from, (float)(1 << (level - from)), 1) ||
        (level == finest && !add_edge(light, drawing)))
      return false;
  }
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  for (int level = widest - 1; level >= finest; level--) {
    draw_into(light, drawing->frame, level);
    cover(light, drawing, LD_PASS_BLUR, 0, level + 1, 0.5f,
          WIDER * share + 0.04f * (float)(widest - 1 - level));
    share = 1;
  }
  return true;
}

/* Level 1 is free until the halo, and meanwhile holds what sheets need to know of the logo. They
 * read a little way past where it smokes. */
static bool draw_relief(const ld_light *light, const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (frame->smoke.sheets == 0) return true;
  ld_rect area = ld_rect_grow(ld_smoking_pixels(frame), 128);
  glScissor(area.x0 / 2, area.y0 / 2, ld_max(area.x1 - area.x0, 0) / 2,
            ld_max(area.y1 - area.y0, 0) / 2);
  clear(light, frame, 1);
  bool drawn = draw_brightest(drawing, LD_WITH_SMOKE);
  glScissor(0, 0, frame->width, frame->height);
  read_from(light, 1, LD_UNIT_BLURRED);
  return drawn;
}

/* Lays the dust, and the halo from level `finest`, over the surface and the page. */
static bool lay_over(const ld_light *light, const ld_drawing *drawing, int finest) {
  const ld_frame *frame = drawing->frame;
  const ld_look *look = &frame->uniforms.look;
  uint32_t features = light->features | (frame->halo > 0 ? LD_WITH_HALO : 0);
  float scale = 1 / (float)(1 << finest);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, frame->width, frame->height);
  read_from(light, 0, LD_UNIT_DUST);
  /* On a dark page light only brightens the surface, and so never dulls the hottest of its edge. */
  GLenum under =
      look->keeps_colour || look->paleness > 0 ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE_MINUS_SRC_COLOR;
  glBlendFuncSeparate(GL_ONE, under, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  return cover(light, drawing, LD_PASS_LIGHT, features, finest, scale, 0);
}

bool ld_draw_light(ld_light *light, const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  if (frame->width > light->width || frame->height > light->height)
    grow(light, frame->width, frame->height);
  /* The widest level fades in as the halo grows, so that its size has no steps. */
  int widest = 2;
  while (widest + 1 < LD_LIGHT_LEVELS && (float)(4 << widest) < frame->halo) widest++;
  float share = ld_saturate(frame->halo / (float)(2 << widest) - 1);
  int finest = widest > 4 ? 2 : 1;

  bool solid_drops = has_solid_drops(frame);
  bool drawn = draw_relief(light, drawing);
  clear(light, frame, 0);
  glBlendFunc(GL_ONE, GL_ONE);
  drawn = drawn && ld_draw_embers(drawing, LD_WITH_GATHERED | light->features) &&
          ld_draw_sheets(drawing, light->features) &&
          (solid_drops || ld_draw_drops(drawing, LD_WITH_GATHERED | light->features)) &&
          (frame->halo == 0 || blur(light, drawing, finest, widest, share)) &&
          lay_over(light, drawing, finest);
  ld_blend_like_paint();
  return drawn && (!solid_drops || ld_draw_drops(drawing, 0));
}

void ld_prepare_light(const ld_light *light, ld_programs *programs, const ld_frame *frame,
                      const ld_parameters *parameters) {
  bool blooms = parameters->bloom > 0;
  if (!blooms && !ld_smokes(parameters)) return;
  uint32_t smoke = ld_ember_features(frame, light->features | LD_WITH_GATHERED | LD_WITH_SMOKE);
  uint32_t births = ld_birth_features(frame, light->features);
  uint32_t halo = light->features | LD_WITH_HALO;
  ld_programs_prepare(programs, LD_PASS_LIGHT, blooms ? halo : light->features);
  if (parameters->smoke > 0) ld_programs_prepare(programs, LD_PASS_EMBERS, smoke);
  if (parameters->sheets > 0) {
    ld_programs_prepare(programs, LD_PASS_SURFACE, ld_surface_features(frame, LD_WITH_SMOKE));
    ld_programs_prepare(programs, LD_PASS_SHEETS, births);
  }
  if (parameters->drips > 0)
    ld_programs_prepare(programs, LD_PASS_DROPS,
                        births | (has_solid_drops(frame) ? 0 : LD_WITH_GATHERED));
  if (!blooms) return;
  ld_programs_prepare(programs, LD_PASS_BLUR, 0);
  ld_programs_prepare(programs, LD_PASS_SURFACE,
                      ld_surface_features(frame, frame->features | halo));
}

void ld_light_destroy(ld_light *light) {
  if (!light->width) return;
  glDeleteFramebuffers(LD_LIGHT_LEVELS, light->framebuffers);
  glDeleteTextures(LD_LIGHT_LEVELS, light->textures);
  *light = (ld_light){.features = light->features};
}
