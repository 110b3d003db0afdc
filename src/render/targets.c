#include "render/targets.h"

#include "render/texture.h"

/* A side that halves evenly, with clear texels after the frame's, gives the same mips whatever size
 * the texture has grown to. */
enum { LAST_MIP = 6 };

static int with_room(ld_target target, int side) {
  return target.has_mips ? ((side >> LAST_MIP) + 1) << LAST_MIP : ld_side_in(target, side);
}

static void allocate(const ld_target_texture *made, bool floats) {
  glActiveTexture(GL_TEXTURE0 + LD_UNIT_INPUT);
  glBindTexture(GL_TEXTURE_2D, made->texture);
  glTexImage2D(GL_TEXTURE_2D, 0, floats ? GL_RGBA16F : GL_RGBA8, made->width, made->height, 0,
               GL_RGBA, floats ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  made->target.has_mips ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, LAST_MIP);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, made->framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, made->texture, 0);
  if (!made->depth) return;
  glBindRenderbuffer(GL_RENDERBUFFER, made->depth);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_DEPTH_COMPONENT24, made->width,
                                   made->height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, made->depth);
}

static ld_target_texture *find(ld_targets *targets, ld_target target) {
  for (ld_target_texture *each = targets->first; each; each = each->next)
    if (ld_is_same_target(each->target, target)) return each;
  ld_target_texture *made = malloc(sizeof *made);
  if (!made) return NULL;
  *made = (ld_target_texture){targets->first, target};
  glGenTextures(1, &made->texture);
  glGenFramebuffers(1, &made->framebuffer);
  if (target.has_depth) glGenRenderbuffers(1, &made->depth);
  return targets->first = made;
}

const ld_target_texture *ld_targets_fit(ld_targets *targets, ld_target target, int width,
                                        int height) {
  ld_target_texture *found = find(targets, target);
  width = with_room(target, width);
  height = with_room(target, height);
  if (!found || (width <= found->width && height <= found->height)) return found;
  found->width = ld_max(found->width, width);
  found->height = ld_max(found->height, height);
  allocate(found, !targets->has_eight_bits && !target.has_mips);
  if (target.has_mips) return found;
  /* Asking waits for the GPU, so it is done once. */
  if (!targets->tried_floats &&
      glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    targets->has_eight_bits = true;
    allocate(found, false);
  }
  targets->tried_floats = true;
  return found;
}

void ld_targets_destroy(ld_targets *targets) {
  while (targets->first) {
    ld_target_texture *made = targets->first;
    targets->first = made->next;
    glDeleteFramebuffers(1, &made->framebuffer);
    glDeleteTextures(1, &made->texture);
    if (made->depth) glDeleteRenderbuffers(1, &made->depth);
    free(made);
  }
}
