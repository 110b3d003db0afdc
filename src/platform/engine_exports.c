/* All that the page can ask of the engine. web/engine/exports.ts gives the same list its types. */
#include "platform/loop.h"
#include "platform/window.h"
#include "scene/compose.h"

#include <emscripten/em_macros.h>
#include <emscripten/emmalloc.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

/* Returns 0 if there is no room. Whatever is given a block takes it over. */
EXPORT void *allocate(size_t size) { return malloc(size); }

/* Bytes in use, for tests and the benchmark. */
EXPORT size_t memory_in_use(void) {
  return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory();
}

EXPORT bool open_window(void) { return ld_window_open(); }
EXPORT void set_context_lost(bool lost) { ld_loop_set_context_lost(lost); }

EXPORT ld_stage *add_stage(void) {
  ld_stage *stage = ld_stage_make();
  ld_loop_add(stage);
  return stage;
}

EXPORT void remove_stage(ld_stage *stage) {
  ld_loop_remove(stage);
  ld_stage_destroy(stage);
}

/* Starts any change that replaces a posed frame. */
static ld_scene *change(ld_stage *stage) {
  ld_loop_wake(stage);
  stage->posed = false;
  stage->stale = true;
  return &stage->scene;
}

/* Applies the parameters that the shell has written, with the element's CSS colour. */
EXPORT void configure(ld_stage *stage, float red, float green, float blue, float alpha) {
  ld_surroundings around = stage->scene.surroundings;
  around.ink = (vec4s){{red, green, blue, alpha}};
  ld_scene_configure(change(stage), &stage->asked, &around);
}

EXPORT void place(ld_stage *stage, float width, float height, float pixel_ratio,
                  ld_visibility visibility, bool reduced_motion) {
  ld_surroundings around = stage->scene.surroundings;
  stage->stale |= width != around.size.x || height != around.size.y ||
                  pixel_ratio != around.pixel_ratio || reduced_motion != around.reduced_motion ||
                  ld_scene_is_moving(&stage->scene);
  around.size = (vec2s){{width, height}};
  around.pixel_ratio = pixel_ratio;
  around.visibility = visibility;
  around.reduced_motion = reduced_motion;
  ld_loop_wake(stage);
  ld_scene_configure(&stage->scene, &stage->scene.parameters, &around);
}

EXPORT void set_owns_window(ld_stage *stage, bool owns) {
  stage->owns_window = owns;
  ld_loop_wake(stage);
  ld_stage_invalidate(stage);
}

EXPORT ld_model *make_model(ld_logo *logo, uint32_t image_count) {
  return ld_model_make(logo, image_count);
}
EXPORT void destroy_model(ld_model *model) { ld_model_destroy(model); }

EXPORT void set_model_image(ld_model *model, uint32_t index, ld_pixel *pixels, int width,
                            int height) {
  ld_texture_replace(&model->textures[index], (ld_image){pixels, width, height});
}

EXPORT void show(ld_stage *stage, ld_model *model, float seconds) {
  ld_loop_wake(stage);
  ld_stage_show(stage, model, seconds);
}

/* `unit` is one of the first three of ld_texture_unit. NULL pixels remove the image. */
EXPORT void set_page_image(ld_stage *stage, ld_texture_unit unit, ld_pixel *pixels, int width,
                           int height) {
  ld_texture *textures = stage->assets.textures;
  ld_texture_replace(&textures[unit], (ld_image){pixels, width, height});
  ld_surroundings around = stage->scene.surroundings;
  around.has_map = textures[LD_UNIT_MAP].image.pixels;
  around.has_texture = textures[LD_UNIT_SURFACE].image.pixels;
  around.has_to_texture = textures[LD_UNIT_TO].image.pixels;
  ld_scene_configure(change(stage), &stage->scene.parameters, &around);
  ld_stage_invalidate(stage);
}

EXPORT void point(ld_stage *stage, ld_pointer_action action, float x, float y) {
  ld_loop_post_pointer(stage, action, (vec2s){{x, y}});
}

EXPORT void scroll(ld_stage *stage, float top, float window_height, float scrolled) {
  float before = stage->scene.progress.value;
  ld_loop_wake(stage);
  ld_scene_scroll(&stage->scene, top, window_height, scrolled);
  if (stage->scene.progress.value != before) change(stage);
}

EXPORT void seek(ld_stage *stage, float progress) { ld_scene_seek(change(stage), progress); }

EXPORT void play(ld_stage *stage, float to, float seconds, float x1, float y1, float x2, float y2) {
  ld_scene_play(change(stage), to, seconds, (ld_easing){x1, y1, x2, y2});
}

EXPORT float progress_of(const ld_stage *stage) {
  return ld_scene_progress(&stage->scene, stage->scene.time);
}

/* The rest need a logo. */

EXPORT float aspect_of(const ld_stage *stage) { return ld_compose_aspect(&stage->scene); }

/* The result lasts until the next call. */
EXPORT const ld_hit *pick(const ld_stage *stage, float x, float y) {
  static ld_hit hit;
  hit = ld_compose_pick(&stage->scene, stage->posed ? stage->pose.time : stage->scene.time,
                        (vec2s){{x, y}});
  return &hit;
}

/* Brings the canvas up to date now, and not on the next frame. */
EXPORT void flush(ld_stage *stage) {
  if (ld_loop_can_draw() && (stage->posed ? stage->stale : ld_stage_needs_paint(stage)))
    ld_stage_paint(stage);
}

/* With a width of 0 it draws on the element. Otherwise it draws into the window, at that size. */
EXPORT bool draw(ld_stage *stage, double time, bool has_centre, float x, float y, float z,
                 int width, int height) {
  ld_pose pose = {time, ld_vec3(x, y, z), has_centre};
  if (!width) {
    stage->pose = pose;
    stage->posed = stage->stale = true;
    flush(stage);
  } else if (ld_loop_can_draw()) {
    ld_stage_paint_aside(stage, &pose, width, height);
  }
  return ld_loop_can_draw();
}
