/* What a page can ask of the engine: logo_dissolve.h, with numbers in place of structs.
 * web/engine/exports.ts gives the same list its types. */
#include "logo_dissolve.h"

#include <emscripten/em_macros.h>
#include <emscripten/emmalloc.h>
#include <stdlib.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

/* From engine_imports.js. */
void ld_shell_begin(ld_stage *stage);
void ld_shell_present(ld_stage *stage, int width, int height, const ld_rect *changed,
                      bool owns_window);
bool ld_shell_is_linked(unsigned program);
bool ld_shell_fetch_shader(const char *name, const char **source);

static ld_error error;
static ld_parameters parameters;

/* NULL for LD_OK. It lasts until the next call. */
static const ld_error *error_of(ld_result result) { return result == LD_OK ? NULL : &error; }

/* Returns 0 if there is no room. */
EXPORT void *allocate(size_t size) { return calloc(size, 1); }
EXPORT void release(void *block) { free(block); }

/* Bytes in use, for tests and the benchmark. */
EXPORT size_t memory_in_use(void) {
  return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory();
}

EXPORT const ld_error *detect_format(const uint8_t *head, size_t size, size_t file_size,
                                     const char *name, ld_format *format) {
  return error_of(ld_detect_format((ld_bytes){head, size}, file_size, name, format, &error));
}

/* SDL never shows this window, and gives it no title, which would replace the page's. */
EXPORT const ld_error *open_window(void) {
  ld_window_options options = {.width = 1,
                               .height = 1,
                               .hidden = true,
                               .present = ld_shell_present,
                               .begin = ld_shell_begin,
                               .shaders = {ld_shell_is_linked, ld_shell_fetch_shader}};
  return error_of(ld_window_open(&options, &error));
}

EXPORT bool step(void) { return ld_window_step(); }
EXPORT bool prepare(void) { return ld_window_prepare(NULL); }
EXPORT bool request_shaders(ld_stage *stage) { return ld_window_prepare(stage); }
EXPORT void wake(const ld_stage *stage) { ld_window_wake(stage); }
EXPORT void trim(void) { ld_window_trim(); }
EXPORT void set_context_lost(bool lost) { ld_window_set_context_lost(lost); }

/* Returns 0 if there is no room. */
EXPORT ld_stage *add_stage(void) {
  ld_stage *stage = ld_stage_make();
  if (stage && ld_window_add(stage)) return stage;
  ld_stage_destroy(stage);
  return NULL;
}

EXPORT void remove_stage(ld_stage *stage) {
  ld_window_remove(stage);
  ld_stage_destroy(stage);
}

/* Where the shell writes them before it calls configure(). */
EXPORT ld_parameters *blank_parameters(void) {
  parameters = (ld_parameters){0};
  return &parameters;
}

EXPORT void configure(ld_stage *stage) { ld_stage_configure(stage, &parameters); }

EXPORT void set_colours(ld_stage *stage, float red, float green, float blue, float alpha,
                        float page) {
  ld_stage_set_colours(stage, (ld_colour){red, green, blue, alpha},
                       (ld_colour){page, page, page, 0});
}

EXPORT void place(ld_stage *stage, float width, float height, float pixel_ratio,
                  ld_visibility visibility, bool reduced_motion, bool fills, bool right_to_left,
                  ld_underlay underlay, bool handheld) {
  ld_stage_place(stage, &(ld_placement){width, height, pixel_ratio, visibility, reduced_motion,
                                        fills, .right_to_left = right_to_left, .underlay = underlay,
                                        .handheld = handheld});
}

EXPORT void show(ld_stage *stage, ld_logo *logo, float seconds) {
  ld_stage_show(stage, logo, seconds);
}
EXPORT void show_next(ld_stage *stage, ld_logo *logo) { ld_stage_show_next(stage, logo); }
EXPORT void refresh(ld_stage *stage, ld_logo *logo) { ld_stage_refresh(stage, logo); }

/* Returns 0 if it fails, and last_error() then says why. */
EXPORT ld_logo *import_overlay(ld_pixel *pixels, int width, int height) {
  ld_logo *logo;
  ld_import_overlay((ld_image){pixels, width, height}, &logo, &error);
  return logo;
}

EXPORT const ld_error *last_error(void) { return &error; }

EXPORT void set_image(ld_stage *stage, ld_slot slot, ld_pixel *pixels, int width, int height) {
  ld_stage_set_image(stage, slot, (ld_image){pixels, width, height});
}

EXPORT void point(ld_stage *stage, ld_pointer action, float x, float y) {
  ld_window_point(stage, action, x, y);
}

EXPORT void scroll(ld_stage *stage, float top, float window_height, float scrolled,
                   float section_height) {
  ld_stage_scroll(stage, top, window_height, scrolled, section_height);
}

EXPORT void set_timing(ld_stage *stage, float seconds, float delay, float x1, float y1, float x2,
                       float y2) {
  ld_stage_set_timing(stage, (ld_timing){seconds, delay, {x1, y1, x2, y2}});
}

EXPORT void seek(ld_stage *stage, float progress) { ld_stage_seek(stage, progress); }

EXPORT void play(ld_stage *stage, float to, float seconds, float x1, float y1, float x2, float y2) {
  ld_stage_play(stage, to, seconds, (ld_easing){x1, y1, x2, y2});
}

EXPORT float progress(const ld_stage *stage) { return ld_stage_progress(stage); }
EXPORT float aspect(const ld_stage *stage) { return ld_stage_aspect(stage); }
EXPORT float bleed(const ld_stage *stage) { return ld_stage_bleed(stage); }
EXPORT ld_event next_event(ld_stage *stage) { return ld_stage_next_event(stage); }
EXPORT const ld_error *stage_error(const ld_stage *stage) { return ld_stage_error(stage); }

/* The results of these three last until the next call. */
EXPORT const ld_traits *traits(const ld_stage *stage) {
  static ld_traits last;
  last = ld_stage_traits(stage);
  return &last;
}

EXPORT const ld_hole *hole(const ld_stage *stage) {
  static ld_hole last;
  last = ld_stage_hole(stage);
  return &last;
}

EXPORT const ld_hit *pick(const ld_stage *stage, float x, float y) {
  static ld_hit hit;
  hit = ld_stage_pick(stage, x, y);
  return &hit;
}

EXPORT void draw(ld_stage *stage) { ld_window_draw(stage); }

/* Its result lasts until the next call. A negative progress is none. */
EXPORT const ld_pose *make_pose(double time, bool has_centre, float x, float y, float z, float dx,
                                float dy, float held, float video_seconds, bool loops) {
  static ld_pose made;
  made = (ld_pose){time, {x, y, z}, has_centre, {dx, dy}, held, held >= 0, {video_seconds, loops}};
  return &made;
}

EXPORT void pose(ld_stage *stage, const ld_pose *made) {
  ld_stage_pose(stage, made);
  ld_window_draw(stage);
}

EXPORT const ld_error *draw_pose(ld_stage *stage, const ld_pose *made, int width, int height) {
  return error_of(ld_window_draw_pose(stage, made, width, height, &error));
}
