/* Everything that the renderer needs to know about one picture, and nothing about GL. */
#pragma once

#include "geometry/logo.h"

#define LD_MAX_EMBERS 50000
#define LD_EMBER_LIFE 2.0 /* Seconds, at most. */
#define LD_TRAIL_STEP 0.1 /* Seconds between remembered moments. */
#define LD_TRAIL_LENGTH 22

/* Each is a macro in the shaders, named in render/programs.c. */
typedef enum {
  LD_POINTER = 1 << 0,
  LD_PROGRESS = 1 << 1,
  LD_STYLED = 1 << 2, /* Glow or scorch. */
  LD_LIT = 1 << 3,
  LD_TEXTURED = 1 << 4,
  LD_SECOND_MATERIAL = 1 << 5,
  LD_STEP_VIEW = 1 << 6,
  LD_TRAVELLING = 1 << 7,
  /* The renderer adds these for each part. */
  LD_VERTEX_COLOURS = 1 << 8,
  LD_IMAGE_COLOURS = 1 << 9,
  LD_ALPHA = 1 << 10,
  LD_FITTED = 1 << 11,
} ld_feature;

/* The next three structs are the uniform block of shaders/frame.glsl, which explains each field. */

/* What stays the same while only the pointer moves. */
typedef struct {
  mat4s model, view_projection;
  vec4s ink, edge_colour, to_colour;
  vec4s box, from_box, to_box;
  float transition_size, offset_distance, noise_size, border_size;
  float edge_width, edge_intensity, glow, scorch;
  float amount, onset, afterglow, swell;
  float roughness, map_shear, ember_size, journey;
  vec2s wind;
  int32_t map, view;
  int32_t reveal, tinted, own_uvs, to_textured;
  int32_t closed;
  float pixels_per_unit, map_span, padding;
} ld_look;

/* The state of both effects at one time. */
typedef struct {
  vec3s centre;
  float radius;
  vec2s stir;
  float amount, age;
} ld_moment;

typedef struct {
  ld_look look;
  vec4s noise_shift;
  float ember_cycle, swirl_time, padding[2];
  ld_moment trail[LD_TRAIL_LENGTH]; /* Now, and then ever older. */
} ld_uniforms;

typedef struct {
  ld_uniforms uniforms;
  const ld_logo *logo;
  int width, height;
  uint32_t features, ember_count;
  bool gone; /* No surface is left. */
  bool grid;
} ld_frame;

/* In pixels from the bottom left, with the right and top excluded. */
typedef struct {
  int left, bottom, right, top;
} ld_rect;

#define LD_EMPTY_RECT ((ld_rect){INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN})

static inline bool ld_rect_is_empty(ld_rect rect) {
  return rect.left >= rect.right || rect.bottom >= rect.top;
}

static inline ld_rect ld_rect_union(ld_rect a, ld_rect b) {
  return (ld_rect){ld_min(a.left, b.left), ld_min(a.bottom, b.bottom), ld_max(a.right, b.right),
                   ld_max(a.top, b.top)};
}

static inline ld_rect ld_rect_intersection(ld_rect a, ld_rect b) {
  return (ld_rect){ld_max(a.left, b.left), ld_max(a.bottom, b.bottom), ld_min(a.right, b.right),
                   ld_min(a.top, b.top)};
}
