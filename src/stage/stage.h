/* The inside of a stage, for stage.c, which changes it, and draw.c. */
#pragma once

#include "render/assets.h"
#include "scene/pace.h"
#include "scene/plan.h"
#include "scene/scene.h"

struct ld_stage {
  ld_scene scene;
  ld_assets assets;
  ld_error error; /* Its code is LD_OK until a frame fails. */

  ld_pose pose;
  bool posed;
  bool changed;
  bool disturbed; /* Its last frame was not just the logo at rest. */
  bool prepared;  /* What its effects will need is being compiled. */

  ld_pace pace;
  ld_canvas canvas;
  int width, height; /* Of the last frame. */
  ld_hole hole;
  const ld_logo *drawn_logo;
};
