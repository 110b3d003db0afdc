/* Works out how little of a frame needs drawing. The pointer changes the surface only within its
 * reach, and dust keeps to its plume, so while nothing else changes no other pixel is touched. The
 * picture is exactly that of drawing everything. */
#pragma once

#include "scene/frame.h"

typedef struct {
  ld_rect dirty;      /* All that is replaced. The rest lie within it. */
  ld_rect shaded;     /* Where the surface needs all the frame's features. */
  ld_rect still;      /* Outside that, where it may be, without the pointer effect. */
  ld_rect stale;      /* Where it must be drawn again. Elsewhere the renderer has kept it. */
  bool keeps_sources; /* The renderer still has the pictures that a post effect works on. */
} ld_plan;

/* What a canvas remembers of its last frame. Zero remembers nothing. */
typedef struct {
  bool known;
  bool local; /* It differs from the logo at rest only within `effect` and `plume`. */
  ld_rect surface, effect, plume;
  ld_rect kept; /* Where the renderer still has its surface. Empty it if that is lost. */
  ld_look look;
  ld_features has;
  int sources; /* How many layers the renderer has a picture of. Zero it if they are lost. */
} ld_canvas;

/* Plans the canvas's next frame, which must have the parameters, colours, logo, images and size of
 * its last. */
ld_plan ld_plan_frame(ld_canvas *canvas, const ld_frame *frame);
