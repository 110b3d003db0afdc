/* Where a rounded rim lies within an outline. A ray goes inward from each point of the outline, as
 * far as the bevel is wide or until it meets the medial axis (Blum, 1967), where the rim from the
 * other side arrives. So thin strokes get a ridge, corners a mitre, and the outline never moves. */
#pragma once

#include "geometry/outline.h"

typedef struct {
  vec2s start, inward;
  float length;
  bool at_corner; /* It is one of a fan from one point, or has no length. */
} ld_bevel_ray;

/* Lengths are in the outline's pixels. */
typedef struct {
  LD_LIST(ld_bevel_ray) rays; /* In the outline's order. */
  ld_index_list loop_ends;
  float width;

  /* The sides between the rays' starts, listed by the cell of a grid in which each begins. */
  float cell;
  int columns, rows;
  uint32_t *first_in_cell, *next_in_cell, *side_ends;
} ld_bevel;

/* No two rays are further apart than `spacing`. The outline lies in a picture of this `size`. */
ld_bevel ld_bevel_make(const ld_outline *outline, vec2s size, float width, float spacing);
void ld_bevel_destroy(ld_bevel *bevel);

/* Whether a place is on the rim, or just beside it. */
bool ld_bevel_covers(const ld_bevel *bevel, vec2s place);
