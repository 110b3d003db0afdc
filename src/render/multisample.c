#include "render/multisample.h"

#include "base/error.h"
#include "base/vectors.h"

enum { SAMPLED, RESOLVED };

static const struct {
  int framebuffer, samples;
  GLenum attachment, format;
} BUFFERS[] = {
    {RESOLVED, 0, GL_COLOR_ATTACHMENT0, GL_RGBA8},
    {SAMPLED, 4, GL_COLOR_ATTACHMENT0, GL_RGBA8},
    {SAMPLED, 4, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24},
};

static const char *name_of(GLenum status) {
  switch (status) {
  case GL_FRAMEBUFFER_UNSUPPORTED: return "FRAMEBUFFER_UNSUPPORTED";
  case GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT: return "FRAMEBUFFER_INCOMPLETE_ATTACHMENT";
  case GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE: return "FRAMEBUFFER_INCOMPLETE_MULTISAMPLE";
  default: return "FRAMEBUFFER_INCOMPLETE";
  }
}

static void blit(ld_rect area) {
  glBlitFramebuffer(area.x0, area.y0, area.x1, area.y1, area.x0, area.y0, area.x1, area.y1,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static bool grow(ld_multisample *target, int width, int height, ld_error *error) {
  if (!target->width) {
    glGenFramebuffers(2, target->framebuffers);
    glGenRenderbuffers(3, target->buffers);
  }
  target->width = ld_max(target->width, width);
  target->height = ld_max(target->height, height);
  for (int i = 0; i < 3; i++) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffers[BUFFERS[i].framebuffer]);
    glBindRenderbuffer(GL_RENDERBUFFER, target->buffers[i]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, BUFFERS[i].samples, BUFFERS[i].format,
                                     target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, BUFFERS[i].attachment, GL_RENDERBUFFER,
                              target->buffers[i]);
  }
  /* Asking waits for the GPU. */
  if (target->width * target->height <= target->proven) return true;
  GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
  /* In a lost context nothing is complete and nothing is a framebuffer. */
  if (status == GL_FRAMEBUFFER_COMPLETE || !glIsFramebuffer(target->framebuffers[SAMPLED])) {
    target->proven = target->width * target->height;
    return true;
  }
  ld_multisample_destroy(target);
  return ld_fail_because(error, LD_ERROR_FRAMEBUFFER,
                         "needs a framebuffer that this graphics driver does not give",
                         name_of(status));
}

bool ld_multisample_bind(ld_multisample *target, int width, int height, ld_error *error) {
  if ((width > target->width || height > target->height) && !grow(target, width, height, error))
    return false;
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffers[SAMPLED]);
  return true;
}

void ld_multisample_resolve(const ld_multisample *target, ld_rect area, bool repeatable) {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffers[RESOLVED]);
  /* ANGLE rounds differently if it can resolve within its render pass, which depends on timing.
   * One pixel first ends the pass. */
  if (repeatable) blit((ld_rect){area.x0, area.y0, area.x0 + 1, area.y0 + 1});
  blit(area);
  /* A phone's GPU would otherwise write every sample out to memory. */
  glInvalidateSubFramebuffer(GL_READ_FRAMEBUFFER, 2,
                             (GLenum[]){GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT}, area.x0,
                             area.y0, area.x1 - area.x0, area.y1 - area.y0);
}

void ld_multisample_show(const ld_multisample *target, ld_rect area) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffers[RESOLVED]);
  blit(area);
}

void ld_multisample_destroy(ld_multisample *target) {
  if (!target->width) return;
  glDeleteFramebuffers(2, target->framebuffers);
  glDeleteRenderbuffers(3, target->buffers);
  *target = (ld_multisample){.proven = target->proven};
}
