/* A hidden window to draw in, and what can be read back from it. */
#pragma once

#include "../unit/check.h"
#include "base/memory.h"
#include "logo_dissolve.h"

#include <GLES3/gl3.h>

enum { WIDTH = 320, HEIGHT = 200, PIXELS = WIDTH * HEIGHT };

static inline void open_window(void) {
  ld_error error;
  CHECK(ld_window_open(&(ld_window_options){.width = WIDTH, .height = HEIGHT, .hidden = true},
                       &error) == LD_OK);
}

static inline ld_logo *load(const char *path, ld_parameters parameters) {
  ld_logo *logo;
  ld_error error;
  CHECK(ld_logo_load(path, &parameters, &logo, &error) == LD_OK);
  return logo;
}

static inline ld_stage *stage_with(ld_logo *logo, ld_parameters parameters) {
  ld_stage *stage = ld_stage_make();
  ld_stage_configure(stage, &parameters);
  ld_stage_place(stage, &(ld_placement){.width = WIDTH, .height = HEIGHT, .fixed_pixels = true});
  ld_stage_show(stage, logo, 0);
  return stage;
}

/* Rows run from the bottom. */
static inline void read_window(ld_pixel pixels[PIXELS]) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  CHECK(glGetError() == GL_NO_ERROR);
}
