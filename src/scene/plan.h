/* Works out how little of a frame needs drawing. The pointer effect changes nothing beyond a ball
 * around its centre, so noise is needed only within that ball's rectangle, and while nothing else
 * changes no other pixel is touched. The picture is exactly that of drawing everything. */
#pragma once

#include "base/rect.h"
#include "scene/frame.h"

/* Each rectangle lies within the one before it. They count from the bottom left. */
typedef struct {
  ld_rect dirty;   /* All that is replaced. */
  ld_rect surface; /* Where the logo may be. The rest of `dirty` is only page and embers. */
  ld_rect shaded;  /* Where it needs all the frame's features. */
  bool has_base;   /* The rest of `surface` shows it without the pointer effect. */
} ld_plan;

/* What a canvas remembers of its last frame. Zero remembers nothing. */
typedef struct {
  bool known;
  bool local; /* It differs from the logo at rest only within `effect`. */
  ld_rect painted, effect;
  ld_look look;
  ld_features has;
} ld_canvas;

/* Plans the canvas's next frame, which must have the parameters, colours, logo, images and size of
 * its last. */
ld_plan ld_plan_frame(ld_canvas *canvas, const ld_frame *frame);

/* The pixels that may see the surface within a ball. */
ld_rect ld_pixels_of_surface_near(const ld_frame *frame, vec3s centre, float radius);
