/* One element: its scene, what that is drawn from, and what its canvas shows. */
#pragma once

#include "platform/shell.h"
#include "render/renderer.h"
#include "scene/pace.h"
#include "scene/scene.h"

struct ld_stage {
  ld_parameters asked; /* The shell writes these, at the stage's own address. */
  ld_scene scene;
  ld_assets assets;
  ld_triage triage;
  ld_pace pace;

  ld_pose pose; /* Stays on the canvas while `posed`, until something else changes. */
  bool posed;
  bool stale;       /* The canvas is out of date. */
  bool owns_window; /* The page shows the window itself, and not a copy. */
  bool warmed_up;

  int width, height; /* Of the last frame. */
  const ld_logo *drawn_logo;
  double last_tick;
};

ld_stage *ld_stage_make(void);
void ld_stage_destroy(ld_stage *stage);

/* Takes over the model, and shows it at once or after a journey of `seconds`. */
void ld_stage_show(ld_stage *stage, ld_model *model, float seconds);

/* Moves the scene on by `seconds`, and returns its events. */
unsigned ld_stage_advance(ld_stage *stage, float seconds);

/* Whether the canvas is out of date, and can be seen. */
bool ld_stage_needs_paint(const ld_stage *stage);

/* Draws what has changed, and hands it to the shell. */
void ld_stage_paint(ld_stage *stage);

/* Draws a whole frame into the window, and leaves it there for the shell to copy. */
void ld_stage_paint_aside(ld_stage *stage, const ld_pose *pose, int width, int height);

/* Makes the next frame a whole one. */
void ld_stage_invalidate(ld_stage *stage);

/* Deletes its GL objects, which come back when it is next drawn. */
void ld_stage_unload(ld_stage *stage);
