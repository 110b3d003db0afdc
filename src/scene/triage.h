/* Works out how little of a frame needs drawing. Under the pointer, most triangles are surely solid
 * and need no noise, or surely gone and need nothing; and only the pixels around the rest can
 * differ from the last frame. The picture is that of drawing everything in order. */
#pragma once

#include "scene/frame.h"

typedef enum { LD_BAND = 0, LD_SOLID = 1, LD_GONE = 2 } ld_fate;

/* A run of indices within one part. */
typedef struct {
  uint32_t first, count, part;
  bool solid; /* It can do without LD_POINTER. */
} ld_batch;

/* Clear `dirty` and draw the batches in it, in order. It is valid until the next plan. */
typedef struct {
  ld_rect dirty;
  ld_rect multisampled; /* All of `dirty`, but for margins that only embers can reach. */
  const ld_batch *batches;
  const uint32_t *indices; /* NULL stands for the logo's own. */
  uint32_t batch_count, index_count;
} ld_plan;

typedef struct {
  int16_t x, y;
} ld_pixel_place;

/* What one canvas remembers from frame to frame. Zero remembers nothing. */
typedef struct {
  bool remembers, sorted;
  bool overlaid; /* With embers or the grid, which may lie anywhere. */
  ld_look look;
  uint32_t features;
  ld_rect reach, band;

  float *longest_edges; /* For each vertex. */
  uint8_t *vertex_fates, *fates;
  ld_pixel_place *places, *rest_places;
  ld_index_list indices, late;
  LD_LIST(ld_batch) batches, late_batches;
} ld_triage;

/* Plans the frame that follows the last one planned, for the same logo and size. */
ld_plan ld_triage_plan(ld_triage *triage, const ld_frame *frame);

/* Plans to draw all of a frame, with no sorting: the plain path. */
ld_plan ld_triage_plan_plainly(ld_triage *triage, const ld_frame *frame);

/* Forgets the last frame and frees everything. Call it when the logo, an image or the size changes,
 * or the canvas has lost its pixels. */
void ld_triage_reset(ld_triage *triage);
