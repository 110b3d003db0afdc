#include "render/levels.h"

static int side_at(int side, int halvings) { return ((side - 1) >> halvings) + 1; }

static void grow(ld_levels *levels, int width, int height, bool with_liquid) {
  ld_levels_destroy(levels);
  levels->width = width;
  levels->height = height;
  glGenTextures(LD_LEVEL_COUNT, levels->textures);
  glGenFramebuffers(LD_LEVEL_COUNT, levels->framebuffers);
  bool floats = !levels->features;
  for (int level = LD_LEVEL_END - 1; level >= (with_liquid ? LD_LEVEL_LIQUID : 0); level--) {
    int halvings = ld_max(level, 0);
    ld_levels_read(levels, level, LD_UNIT_BLURRED);
    glTexImage2D(GL_TEXTURE_2D, 0, floats ? GL_RGBA16F : GL_RGBA8, side_at(width, halvings),
                 side_at(height, halvings), 0, GL_RGBA, floats ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, levels->framebuffers[level + 1]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           levels->textures[level + 1], 0);
  }
  if (with_liquid) {
    glGenRenderbuffers(1, &levels->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, levels->depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_DEPTH_COMPONENT24, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, levels->depth);
  }
  if (!floats || glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  levels->features = LD_WITH_EIGHT_BITS;
  grow(levels, width, height, with_liquid);
}

void ld_levels_fit(ld_levels *levels, const ld_frame *frame) {
  bool with_liquid = levels->depth || ld_frame_melts(frame);
  if (frame->width > levels->width || frame->height > levels->height ||
      with_liquid > !!levels->depth)
    grow(levels, ld_max(levels->width, frame->width), ld_max(levels->height, frame->height),
         with_liquid);
}

void ld_levels_read(const ld_levels *levels, int level, ld_texture_unit unit) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, levels->textures[level + 1]);
}

static int halvings_of(const ld_frame *frame, int level) {
  return level == LD_LEVEL_LIQUID ? frame->liquid_level : ld_max(level, 0);
}

void ld_levels_draw_into(const ld_levels *levels, const ld_drawing *drawing, int level) {
  const ld_frame *frame = drawing->frame;
  const ld_rect area = drawing->area;
  int halvings = halvings_of(frame, level), x = ld_max(area.x0, 0) >> halvings,
      y = ld_max(area.y0, 0) >> halvings;
  glBindFramebuffer(GL_FRAMEBUFFER, level == LD_LEVEL_CANVAS ? 0 : levels->framebuffers[level + 1]);
  glViewport(0, 0, side_at(frame->width, halvings), side_at(frame->height, halvings));
  glScissor(x, y, ld_max(side_at(area.x1, halvings) - x, 0),
            ld_max(side_at(area.y1, halvings) - y, 0));
}

void ld_levels_clear(const ld_levels *levels, const ld_drawing *drawing, int level) {
  ld_levels_draw_into(levels, drawing, level);
  glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
}

bool ld_levels_cover(const ld_levels *levels, const ld_drawing *drawing, ld_pass pass,
                     uint32_t features, int from, int to, float weight) {
  const ld_frame *frame = drawing->frame;
  const ld_program *program = ld_programs_use(drawing->programs, pass, features, drawing->error);
  if (!program) return false;
  ld_levels_draw_into(levels, drawing, to);
  ld_levels_read(levels, from, LD_UNIT_BLURRED);
  int halvings = halvings_of(frame, from);
  glUniform4f(program->per_draw, (float)side_at(frame->width, halvings),
              (float)side_at(frame->height, halvings),
              (float)(1 << halvings_of(frame, to)) / (float)(1 << halvings), weight);
  glBindVertexArray(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  return true;
}

void ld_levels_destroy(ld_levels *levels) {
  if (!levels->width) return;
  glDeleteFramebuffers(LD_LEVEL_COUNT, levels->framebuffers);
  glDeleteTextures(LD_LEVEL_COUNT, levels->textures);
  glDeleteRenderbuffers(1, &levels->depth);
  *levels = (ld_levels){.features = levels->features};
}
