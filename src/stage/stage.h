/* The inside of a stage, for stage.c, which changes it, draw.c and prepare.c. */
#pragma once

#include "render/renderer.h"
#include "scene/pace.h"
#include "scene/plan.h"
#include "scene/shot.h"

struct ld_stage {
  ld_scene scene;
  ld_assets assets;
  ld_error error; /* Its code is LD_OK until a frame fails. */

  ld_pose pose;
  bool posed;
  bool changed;
  bool disturbed; /* Its last frame was not just the logo at rest. */
  bool prepared;  /* All that its effects will need has been compiled. */

  ld_pace pace;
  ld_canvas canvas;
  int width, height; /* Of the last frame. */
  ld_hole hole;
  const ld_logo *drawn_logo;
};

ld_shot ld_stage_next_shot(const ld_stage *stage);
ld_frame ld_stage_next_frame(const ld_stage *stage, int width, int height);

/* ld_renderer_compile, for all of a frame. */
ld_readiness ld_frame_readiness(ld_renderer *renderer, const ld_frame *frame, ld_error *error);
