/* logo-dissolve: a logo that crumbles into glowing dust under the pointer, and heals when it
 * leaves.
 *
 * A whole program. It forms a logo out of fire, and then lets the mouse dissolve it:
 *
 *     #include <logo_dissolve.h>
 *     #include <stdio.h>
 *
 *     int main(int argc, char **argv) {
 *       const char *path = argc > 1 ? argv[1] : "logo.glb";
 *       ld_parameters look = {.preset = LD_PRESET_FIRE, .trigger = LD_TRIGGER_VISIBLE};
 *       ld_window_options window = {.title = "My logo", .width = 960, .height = 540};
 *       ld_error error;
 *       ld_logo *logo;
 *       ld_stage *stage;
 *
 *       ld_result result = ld_logo_load(path, &look, &logo, &error);
 *       if (result == LD_OK) {
 *         stage = ld_stage_make();
 *         ld_stage_configure(stage, &look);
 *         ld_stage_show(stage, logo, 0);
 *         result = ld_window_open(&window, &error);
 *         if (result == LD_OK) result = ld_desktop_run(stage, ld_rgba(0x101010ff), &error);
 *         ld_stage_destroy(stage);
 *         ld_window_close();
 *       }
 *       if (result != LD_OK) fprintf(stderr, "%s %s\n", path, error.message);
 *       return result != LD_OK;
 *     }
 *
 * To build it, add_subdirectory() this project in CMake and link the target `logo_dissolve`.
 *
 * A logo is a file, imported. A stage shows one logo with one set of parameters, and holds all that
 * moves. A renderer draws stages with OpenGL ES 3. The window gives a renderer its context and runs
 * the loop, on SDL2; a program with a context and a loop of its own can do without it.
 *
 * Lengths are in scene units, in which a fitted logo's diagonal is 3.75. Times are in seconds. Zero
 * is the default for every field of every option. Importing may run on any thread, and all the rest
 * belongs to the thread of the GL context. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---------------------------------------------------------------------------------- */

typedef enum {
  LD_OK,
#define LD_ERROR(value, advice) value,
#include "logo_dissolve_table.h"
} ld_result;

/* Filled in by a function that returns anything but LD_OK. */
typedef struct {
  ld_result code;
  char message[256];  /* Follows the name of the file or logo: "is cut short". */
  const char *advice; /* What to do, where the table's advice for the code would not help. */
  char cause[256];    /* What the driver or a library said, if anything. */
} ld_error;

/* ---- Parameters ------------------------------------------------------------------------------ */

/* sRGB and straight alpha, each from 0 to 1. */
typedef struct {
  float r, g, b, a;
} ld_colour;

/* From 0xRRGGBBAA. */
ld_colour ld_rgba(uint32_t digits);

/* For `edge_color`: whatever colour the logo has at that spot. It is the only negative alpha. */
#define LD_SOURCE_COLOUR ((ld_colour){0, 0, 0, -1})

/* logo_dissolve_table.h lists every enum and parameter, with its range and meaning. */
#define LD_KEYWORD(name, help, ...) typedef enum { __VA_ARGS__ } ld_##name;
#define LD_ENUM(type, ...) typedef enum { __VA_ARGS__ } type;
#include "logo_dissolve_table.h"

/* A field left at zero takes its value from the preset, or else from the table. To mean zero, say
 * so: {.preset = LD_PRESET_WILDFIRE, .embers = 0, .given.embers = true}. Keep numbers in their
 * ranges.
 *
 * An effect of your own is a function in GLSL, as docs/own-look.md describes. Its text must last,
 * unchanged, for as long as any renderer that has drawn it:
 *
 *   {.preset = LD_PRESET_HALFTONE,
 *    .effect = LD_EFFECT_CUSTOM,
 *    .effect_glsl = "vec4 effect(vec2 p, float time) {"
 *                   "  return source(p, 20.0 * amount(p)) * (1.0 - amount(p));"
 *                   "}"} */
typedef struct {
#define LD_NUMBER(name, ...) float name;
#define LD_KEYWORD(name, ...) ld_##name name;
#define LD_KEYWORD_OR_URL(name, ...) \
  ld_##name name; \
  const char *name##_url;
#define LD_KEYWORD_OR_COLOUR(name, ...) \
  ld_##name name; \
  ld_colour name##_rgba;
#define LD_KEYWORD_OR_GLSL(name, ...) \
  ld_##name name; \
  const char *name##_glsl;
#define LD_COLOUR(name, ...) ld_colour name;
#define LD_SWITCH(name, ...) bool name;
#define LD_TEXT(name, ...) const char *name;
#include "logo_dissolve_table.h"
  struct {
#define LD_PARAMETER(name) bool name;
#include "logo_dissolve_table.h"
  } given;
} ld_parameters;

/* The values in force. `given` marks those that did not come from the preset or the table. */
ld_parameters ld_parameters_resolve(const ld_parameters *parameters);

/* A parameter in words, for a command line or a file of settings. */
typedef struct {
  char name[32];   /* As an attribute: "edge-color". */
  char takes[192]; /* "a number from 0 to 1". */
  const char *group, *help;
  bool is_switch;
} ld_parameter_description;

/* Counts from 0, and returns false past the last. */
bool ld_parameter_describe(size_t index, ld_parameter_description *description);

/* What the logos of a stage have, as far as that decides which parameters do anything. */
typedef struct {
#define LD_TRAIT(name, help) bool name;
#include "logo_dissolve_table.h"
} ld_traits;

/* NULL if the parameter has an effect. Otherwise what it lacks for that: "some `smoke`". */
const char *ld_parameter_needs(const ld_parameters *parameters, ld_traits traits, size_t index);

/* Whether it is given, and does not come from the preset or the table. */
bool ld_parameter_is_explicit(const ld_parameters *parameters, size_t index);

/* Sets a parameter as its attribute would, but takes colours only as #rgb or #rrggbb, with or
 * without alpha. An effect's GLSL stands in for its name. That, text and URLs are kept by address.
 * Returns false, and changes nothing, for a bad value. */
bool ld_parameter_set(ld_parameters *parameters, size_t index, const char *text);

/* ---- Logos ----------------------------------------------------------------------------------- */

typedef struct {
  const uint8_t *data;
  size_t size;
} ld_bytes;

/* sRGB, with straight alpha. */
typedef struct {
  uint8_t r, g, b, a;
} ld_pixel;

/* Rows run from the top. One without pixels is no image. Whoever owns it calls free() on them. */
typedef struct {
  ld_pixel *pixels;
  int width, height;
} ld_image;

/* Pixels, with the far sides excluded. */
typedef struct {
  int x0, y0, x1, y1;
} ld_rect;

/* A mesh with its images, ready to draw. It is one block from malloc() with no pointers in it, so a
 * copy of its bytes is a logo too, within one build. */
typedef struct ld_logo ld_logo;

typedef struct {
  uint32_t size;        /* Bytes of the whole block. */
  uint32_t triangles;   /* These three describe a model as its file stores it. */
  float min[3], max[3]; /* Default scene, world space, rest pose. */
  bool lost_backdrop;   /* A picture's backdrop was dropped. */
  bool kept_backdrop;   /* It was not, because the rest would not have shown on the page. */
} ld_logo_info;

const ld_logo_info *ld_logo_describe(const ld_logo *logo);
void ld_logo_destroy(ld_logo *logo); /* NULL is ignored. */

/* Reads a model with its side files, or a picture through SDL2_image. Of the parameters it uses
 * `fit`, `up`, `depth`, `bevel`, `backdrop` and `color`. A side file that cannot be read is a line
 * in SDL's log. Not in WebAssembly. */
ld_result ld_logo_load(const char *path, const ld_parameters *parameters, ld_logo **logo,
                       ld_error *error);
ld_result ld_image_load(const char *path, ld_image *image, ld_error *error);

/* The rest of this section is what ld_logo_load is made of, for bytes that are not in a file.
 * Importers check a file against these limits before they allocate. If memory runs out all the
 * same, they stop the program. */
#define LD_MAX_FILE_SIZE (64u << 20)
#define LD_MAX_TRIANGLES 2000000u
#define LD_MAX_PICTURE_SIDE 8192
#define LD_MAX_IMAGES 1024

/* How many of a file's first bytes tell its format: room for an editor's preamble, or a licence. */
#define LD_HEAD_SIZE (1u << 18)

/* Goes by content, because names and MIME types are often missing or wrong. Fails for what is
 * plainly no logo, such as an HTML page. `name` counts only for an STL that is too damaged to tell.
 */
ld_result ld_detect_format(ld_bytes head, size_t file_size, const char *name, ld_format *format,
                           ld_error *error);

/* What importers ask of whoever runs them. Each call answers at once: a host that must first
 * download something says no, and runs the import again later. Only the decoders may be NULL. */
typedef struct {
  void *user;
  /* A file named by the model, relative to it. The bytes last until the import ends. */
  bool (*read_file)(void *user, const char *uri, ld_bytes *file);
  /* Notes the logo's next image, for ld_logo_add_image: by `uri`, or else by its encoded bytes. */
  void (*note_image)(void *user, const char *uri, const uint8_t *data, size_t size);
  /* A meshopt stream. `mode` and `filter` are cgltf's numbers, and filter 4 is COLOR. */
  bool (*decode_meshopt)(void *user, const uint8_t *data, size_t size, void *out, size_t count,
                         size_t stride, int mode, int filter);
  /* Decodes a Draco mesh and gives its numbers of vertices and of indices. The next two read it,
   * and fail unless it fills `size` bytes exactly. `component_type` is cgltf's number. */
  bool (*open_draco)(void *user, const uint8_t *data, size_t size, uint32_t counts[2]);
  bool (*read_draco_indices)(void *user, uint32_t *out, size_t size);
  bool (*read_draco_attribute)(void *user, size_t id, int component_type, void *out, size_t size);
} ld_host;

typedef struct {
  ld_fit fit;
  ld_up up;
  float bevel;
} ld_model_options;

/* One function for each format, so that a program links only the parsers that it names. */
typedef ld_result ld_model_importer(ld_bytes file, const ld_host *host, ld_model_options options,
                                    ld_logo **logo, ld_error *error);
ld_model_importer ld_import_gltf, ld_import_obj, ld_import_stl;

/* Copies in the next image that the host noted, or an empty one if that is lost. Moves the logo. */
void ld_logo_add_image(ld_logo **logo, ld_image image);

typedef struct {
  ld_picture_kind kind;
  ld_backdrop backdrop;
  ld_fit fit;
  float depth, bevel;
  bool takes_ink; /* The picture is only a shape, and has no colours of its own. */
  bool tinted; /* Its colours will not show, so white that is knocked out of it must be a hole. */
  ld_colour page; /* Unless this is clear, a backdrop stays if the rest would not show on it. */
} ld_picture_options;

/* Traces a picture's outline into a solid. It uses the pixels as scratch space. */
ld_result ld_import_picture(ld_image picture, const ld_picture_options *options, ld_logo **logo,
                            ld_error *error);

/* Makes an overlay, which is not traced. It takes over the pixels, also if it fails, and needs
 * little more memory than they have. If there is none it fails, and does not stop the program. */
ld_result ld_import_overlay(ld_image picture, ld_logo **logo, ld_error *error);

/* The part of a picture that ld_import_picture would keep, counted from the top left. Try a small
 * copy, to spend no pixels on wide margins. It is empty if nothing is visible. */
ld_rect ld_picture_content(ld_image picture, const ld_picture_options *options);

/* ---- Stages ---------------------------------------------------------------------------------- */

typedef struct ld_stage ld_stage;

/* NULL if there is no memory. Remove it from the window first, and destroy it before the window or
 * its renderer. */
ld_stage *ld_stage_make(void);
void ld_stage_destroy(ld_stage *stage);

/* A new `progress` is also a seek. */
void ld_stage_configure(ld_stage *stage, const ld_parameters *parameters);

/* The box in which a stage is shown. Its frames are larger, by ld_stage_bleed on each side. */
typedef struct {
  float width, height; /* CSS pixels. Nothing is drawn until both are set. */
  float pixel_ratio;   /* Device pixels in each. Default: 1. */
  ld_visibility visibility;
  bool reduced_motion; /* The logo is whole and still, and animations jump to their end. */
  bool fills; /* The logo fills the box, unless `zoom` is given. Otherwise there is room for its
                 dust. */
  bool fixed_pixels;    /* Nothing will stretch its frames, so they are never drawn smaller. */
  bool right_to_left;   /* The order in which its words form. */
  ld_underlay underlay; /* For an overlay: whether what it is a copy of shows beneath its frames. */
  bool handheld; /* A phone or a tablet: nothing hovers, it starts with less smoke, and its GPU
                    draws in tiles. */
} ld_placement;

void ld_stage_place(ld_stage *stage, const ld_placement *placement);

/* `ink` colours a logo that has no colours of its own, and `page` lies behind it. Smoke and metal
 * are tuned to the page's colour even where it has no alpha, and so is not drawn. They start as
 * white and clear black. */
void ld_stage_set_colours(ld_stage *stage, ld_colour ink, ld_colour page);

/* Takes over a logo, and shows it at once or after a transition, in which the dust of the last one
 * flies over to form it. That starts from however burnt the last one is, and ends whole. */
void ld_stage_show(ld_stage *stage, ld_logo *logo, float transition_seconds);

/* Takes over a better import of the logo that is on show. Unlike ld_stage_show, it keeps a pose. */
void ld_stage_refresh(ld_stage *stage, ld_logo *logo);

/* Takes over the logo that this one becomes as the progress runs to 1, or NULL for none. It keeps a
 * pose. The next of an overlay has the same size of picture, and also shows through the pointer's
 * hole. A transition puts its own logo in that place, and leaves it empty. */
void ld_stage_show_next(ld_stage *stage, ld_logo *logo);

/* Takes over an image. An empty one removes the last. */
void ld_stage_set_image(ld_stage *stage, ld_slot slot, ld_image image);

/* Places run from (0, 0) at the box's top left to (1, 1). */
void ld_stage_point(ld_stage *stage, ld_pointer action, float x, float y);

/* For LD_TRIGGER_SCROLL, in CSS pixels: the stage's top in the window, the window's height, and how
 * far the page has scrolled. With a `section_height`, the top is that of a section to follow. */
void ld_stage_scroll(ld_stage *stage, float top, float window_height, float scrolled,
                     float section_height);

/* The four numbers of CSS's cubic-bezier(). Zero is linear. */
typedef struct {
  float x1, y1, x2, y2;
} ld_easing;

/* How a trigger runs. A stage takes this in place of the parameters `duration`, `delay` and
 * `easing`, which are in a page's units. Where a field is zero, the trigger has its own. */
typedef struct {
  float seconds;
  float delay; /* ld_stage_play waits for it too. */
  ld_easing easing;
} ld_timing;

void ld_stage_set_timing(ld_stage *stage, ld_timing timing);

/* The progress runs from 0, which is whole, to 1. A second play takes over at the first one's
 * speed. A play has finished when its last particle has gone. */
void ld_stage_seek(ld_stage *stage, float progress);
void ld_stage_play(ld_stage *stage, float to, float seconds, ld_easing easing);
float ld_stage_progress(const ld_stage *stage);

/* A video of the effect: one stroke of the pointer, or else the burn, burst, forming or morph. */
typedef struct {
  float seconds;
  bool loops; /* It ends as it begins. */
} ld_video;

/* An exact frame, whatever the stage is doing. Its past is that of a pointer that has come to the
 * centre at a steady speed, or of a steady burn. */
typedef struct {
  double time;
  float centre[3];   /* Of the pointer effect, at full strength. */
  bool has_centre;   /* Otherwise the pointer effect is at rest. */
  float velocity[2]; /* Of the centre, for each second. */
  float progress;
  bool has_progress; /* Otherwise it is the stage's. */
  ld_video video;    /* If it has a length, the pose is that video at `time`. */
} ld_pose;

/* The pose stays until something changes or moves. */
void ld_stage_pose(ld_stage *stage, const ld_pose *pose);

void ld_stage_advance(ld_stage *stage, float seconds);
bool ld_stage_is_moving(const ld_stage *stage); /* Whether advancing has anything to do. */

/* Takes the next of the things that have happened to the stage, or LD_EVENT_NONE. After
 * LD_EVENT_RESHAPED it may have another aspect or bleed. Between LD_EVENT_DISTURBED and
 * LD_EVENT_WHOLE its frames show more than the logo at rest. After LD_EVENT_FAILED it has an error,
 * and draws nothing until it is shown a logo. */
ld_event ld_stage_next_event(ld_stage *stage);
const ld_error *ld_stage_error(const ld_stage *stage);

typedef struct {
  float point[3];
  bool on_surface; /* Otherwise the point is on the logo's plane. */
} ld_hit;

/* These need a logo: what lies under a place; the width over the height that suits it; how many
 * CSS pixels its frames reach past the box; and its traits. */
ld_hit ld_stage_pick(const ld_stage *stage, float x, float y);
float ld_stage_aspect(const ld_stage *stage);
float ld_stage_bleed(const ld_stage *stage);
ld_traits ld_stage_traits(const ld_stage *stage);

/* ---- Drawing --------------------------------------------------------------------------------- */

/* Shaders and buffers for any number of stages, in the OpenGL ES 3 context that is current. It
 * expects the GL state to stay as it left it. NULL if there is no memory. */
typedef struct ld_renderer ld_renderer;

ld_renderer *ld_renderer_make(void);
void ld_renderer_destroy(ld_renderer *renderer);

/* For a program that must never stall, such as a page. */
typedef struct {
  /* Whether the driver has finished with a GL program: KHR_parallel_shader_compile. It may be NULL.
   */
  bool (*is_linked)(unsigned program);
  /* For shaders that were built in as only "@" and a name: sets `source` to that shader, for
   * ever, once that has arrived. Returns false if it never will. */
  bool (*fetch)(const char *name, const char **source);
} ld_shader_host;

void ld_renderer_set_host(ld_renderer *renderer, ld_shader_host host);

/* Does a little of the compiling that the stage's pointer and trigger will need, and returns
 * whether there is more. Call it when there is time to spare. */
bool ld_stage_prepare(ld_stage *stage, ld_renderer *renderer);

/* With a host: whether its next frame lacks a shader. Keep the last one on show, and ask again
 * later. */
bool ld_stage_must_wait(ld_stage *stage, ld_renderer *renderer);

/* Gives back the memory of its buffers, which the next frame takes again. */
void ld_renderer_trim(ld_renderer *renderer);

/* Whether it has a logo and a size, is on or near the screen, and has not failed. */
bool ld_stage_is_visible(const ld_stage *stage);

/* Whether its last frame is out of date. */
bool ld_stage_has_changed(const ld_stage *stage);

/* The pixels of its next frame: at most a 4K screen's, and fewer while a slow device is animating.
 * Returns false if there is nothing to draw. */
bool ld_stage_frame_size(const ld_stage *stage, int *width, int *height);

/* Draws into the bottom left of the default framebuffer, with premultiplied alpha. It touches only
 * the pixels that differ from its last frame, and returns them, counted from the bottom left. */
ld_rect ld_stage_draw(ld_stage *stage, ld_renderer *renderer);

/* Whether its next frame has nothing to add to its underlay. Drawing that touches no pixel, and the
 * last frame must no longer be shown. */
bool ld_stage_is_blank(const ld_stage *stage);

/* How much of the underlay is to show beneath the last frame: `within` up to the inner radius,
 * fading to `beyond` at the outer one. Lengths are CSS pixels from the box's centre, with y down.
 */
typedef struct {
  float x, y, inner, outer;
  float within, beyond; /* Opacities. */
} ld_hole;

ld_hole ld_stage_hole(const ld_stage *stage);

/* Makes the next frame a whole one: call it when the last has lost its pixels, as after a swap. */
void ld_stage_invalidate(ld_stage *stage);

/* Draws a whole frame of any size in the same place, and changes nothing in the stage. With no
 * pose, it is the frame that the stage shows. */
ld_result ld_stage_draw_pose(ld_stage *stage, ld_renderer *renderer, const ld_pose *pose, int width,
                             int height, ld_error *error);

/* Deletes the stage's GL objects, as a lost context requires. They come back when it is next drawn.
 */
void ld_stage_unload(ld_stage *stage);

/* ---- The window ------------------------------------------------------------------------------ */

/* A program has one window. Any number of stages may draw in it, in turn. */
typedef struct {
  const char *title;
  int width, height; /* Default: 960 by 540. */
  bool hidden;
  /* Called with each new frame, which lies at the window's bottom left. A stage that draws alone
   * owns the window, which is then its size and can be shown as it is. Otherwise the changed pixels
   * must be copied out now. A blank frame has no width. Default: swap the window's buffers. */
  void (*present)(ld_stage *stage, int width, int height, const ld_rect *changed, bool owns_window);
  /* Called before a stage draws, when the window holds nothing of any other. It may be NULL. */
  void (*begin)(ld_stage *stage);
  ld_shader_host shaders;
} ld_window_options;

ld_result ld_window_open(const ld_window_options *options, ld_error *error);
void ld_window_close(void);

/* Adding fails only if there is no memory. */
bool ld_window_add(ld_stage *stage);
void ld_window_remove(ld_stage *stage);

/* One turn of the loop: delivers pointer events, advances every stage by the clock, and draws those
 * that have changed. Returns whether any is still moving, and so wants another turn. */
bool ld_window_step(void);

/* ld_stage_prepare, for that stage, or with NULL for the first that needs it. */
bool ld_window_prepare(ld_stage *stage);

/* Call after changing a stage, so that the time for which it has rested does not count. */
void ld_window_wake(const ld_stage *stage);

/* ld_stage_point, queued for the next turn. */
void ld_window_point(ld_stage *stage, ld_pointer action, float x, float y);

/* Draws a stage now if it has changed, and not on the next turn. */
void ld_window_draw(ld_stage *stage);

/* ld_stage_draw_pose, in a window of that size. The frame stays until the window is next used. */
ld_result ld_window_draw_pose(ld_stage *stage, const ld_pose *pose, int width, int height,
                              ld_error *error);

/* Gives back the memory that only drawing needs. */
void ld_window_trim(void);

/* While the context is lost nothing is drawn, and afterwards everything is. */
void ld_window_set_context_lost(bool lost);

/* These two are not in WebAssembly. The first shows one stage on a page of that colour, under the
 * mouse, until the window is closed or the stage fails. The second saves one frame of it as a PNG.
 */
ld_result ld_desktop_run(ld_stage *stage, ld_colour page, ld_error *error);
ld_result ld_desktop_screenshot(ld_stage *stage, ld_colour page, const ld_pose *pose,
                                const char *path, ld_error *error);

#ifdef __cplusplus
}
#endif
