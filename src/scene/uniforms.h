/* What every shader knows about a frame. These lists make both the C structs and the GLSL block.
 * An effect has more of its own.
 * Lengths are in scene units, and colours are sRGB with straight alpha. */
#pragma once

#include "base/vectors.h"

#include <stddef.h>

#define LD_HISTORY_LENGTH 22
#define LD_TRAIL_LENGTH 32

/* clang-format off */
/* What changes while only the pointer moves. The first three arrays hold now, and then ever older moments. */
#define LD_MOTION(X) \
  X(vec4, balls, [LD_HISTORY_LENGTH])  /* The pointer effect's centre, and its radius. */ \
  X(vec4, states, [LD_HISTORY_LENGTH]) /* The centre's velocity in x and y, `map_level`, and the age. */ \
  X(vec4, ways, [LD_HISTORY_LENGTH])   /* From each centre to the one before, and 1 over that squared. */ \
  X(vec4, trail, [LD_TRAIL_LENGTH])    /* x, y, the radius, and 1 if it joins the point before. */ \
  X(vec4, recent, )                    /* A ball around all that has been cut within the history. */ \
  X(vec4, hole, )                      /* In pixels, the circle in which the surface is drawn. Then 1 if only its glow is. */ \
  X(vec4, plume, )                     /* In pixels, two corners of all the dust and bloom. */ \
  X(mat4, to_noise, )                  /* From the world to the noise volume. */ \
  X(vec4, noise_shift, )               /* Where time has taken the exact noise. */ \
  X(vec2, clock, )                     /* The time, wrapped to a particle's life and to 200 pi. */ \
  X(vec2, front, )                     /* Where the front starts and ends, in its own widths. */ \
  X(float, dustiness, )                /* How much of the dust shows. */ \
  X(bool, pointer_moves, )             /* Within the history. */ \
  X(int, trail_length, ) \
  X(bool, front_moves, )               /* Within the history, something other than a hole has cut it. */

/* All the rest. Wide types go first, so that nothing needs padding: add a float, an int or a bool
 * among the last. */
#define LD_LOOK(X) \
  X(mat4, model, ) \
  X(mat4, view_projection, ) \
  X(vec4, ink, )              /* The tint, or else the page's colour. */ \
  X(vec4, edge_colour, ) \
  X(vec4, ember_colour, ) \
  X(vec4, to_colour, ) \
  X(vec4, map_circle, )       /* A radial map's centre and radius, and how fast dust flies from it. */ \
  X(vec4, box, )              /* The logo's corner and size. */ \
  X(vec4, gaps, )             /* The heights between its lines of words. */ \
  X(vec2, map_slope, )        /* A straight map's rise across the box. Or the way to read, and -1 to form. */ \
  X(vec2, wind, ) \
  X(vec2, canvas, )           /* Its pixels. */ \
  X(vec2, box_share, )        /* Of the canvas. The rest is bleed. */ \
  X(float, transition_size, ) \
  X(float, offset_distance, ) \
  X(float, noise_size, ) \
  X(float, border_size, ) \
  X(float, edge_width, ) \
  X(float, edge_intensity, ) \
  X(float, glow, ) \
  X(float, scorch, ) \
  X(float, gloss, ) \
  X(float, map_level, )       /* -0.5 - edge_width is whole, and above 0.5 is gone. */ \
  X(float, onset, )           /* 0 to 1 as progress starts, so that nothing pops in. */ \
  X(float, afterglow, )       /* 1 to 0 as a change of material ends. */ \
  X(float, swell, )           /* offset_distance, for the progress front. */ \
  X(float, droop, )           /* How many times further the pointer reaches down than up. */ \
  X(float, roughness, ) \
  X(float, rough_span, )      /* One tile of the noise that it adds. */ \
  X(float, map_shear, )       /* 1 makes the noise map vary with depth; 0 burns straight through. */ \
  X(float, map_span, )        /* One tile of the noise map. */ \
  X(float, ember_size, ) \
  X(float, polish, )          /* How far the surface has turned to its material. */ \
  X(float, wall, )            /* How far the walls of flat content reach behind it, once it has. */ \
  X(float, pixels_per_unit, ) \
  X(float, light_scale, )     /* Texels of the particles' target, to a pixel. */ \
  X(float, brush_scale, )     /* The lengths above have it already, but for the embers'. */ \
  X(int, layers, )            /* The copies of the surface that make its walls. */ \
  X(int, material, ) \
  X(bool, edge_is_source, )   /* The edge has the surface's colour. Then `edge_colour` is the ink. */ \
  X(bool, keeps_colour, )     /* Particles have that of the spot they left. */ \
  X(bool, coarse, )           /* The triangles are too large to carry the trail's outline. */ \
  X(bool, tinted, ) \
  X(bool, own_uvs, ) \
  X(bool, to_textured, ) \
  X(bool, pictured, ) \
  X(bool, closed, )           /* The back of a triangle is the inside of the model. */
/* clang-format on */

typedef mat4s ld_glsl_mat4;
typedef vec4s ld_glsl_vec4;
typedef vec2s ld_glsl_vec2;
typedef float ld_glsl_float;
typedef int32_t ld_glsl_int;
typedef int32_t ld_glsl_bool;

#define LD_FIELD(type, name, length) ld_glsl_##type name length;

typedef struct {
  LD_LOOK(LD_FIELD)
} ld_look;

typedef struct {
  LD_MOTION(LD_FIELD)
  ld_look look;
  float rest_of_last_row[3]; /* GL rounds a block up to whole rows of four. */
} ld_uniforms;

/* std140 aligns a field to its size, up to a row, and C does not. */
#define LD_ALIGNED(path, size) \
  _Static_assert(offsetof(ld_uniforms, path) % ((size) < 16 ? (size) : 16) == 0, \
                 #path " is misaligned");
#define LD_MOTION_ALIGNED(type, name, length) LD_ALIGNED(name, sizeof(ld_glsl_##type))
#define LD_LOOK_ALIGNED(type, name, length) LD_ALIGNED(look.name, sizeof(ld_glsl_##type))
LD_MOTION(LD_MOTION_ALIGNED)
LD_LOOK(LD_LOOK_ALIGNED)
