/* One element's state, and how it moves on with time. It draws nothing and owns no memory. */
#pragma once

#include "parameters.h"
#include "scene/camera.h"
#include "scene/focus.h"
#include "scene/frame.h"
#include "scene/trail.h"
#include "scene/tween.h"

typedef enum { LD_OFF_SCREEN, LD_ON_SCREEN, LD_IN_FULL_VIEW } ld_visibility;

/* What the page does to the element. */
typedef struct {
  vec4s ink;  /* Its CSS colour. */
  vec2s size; /* CSS pixels. */
  float pixel_ratio;
  ld_visibility visibility;
  bool reduced_motion;
  bool has_map, has_texture, has_to_texture; /* Which of its images have arrived. */
} ld_surroundings;

typedef enum {
  LD_POINTER_MOVE,
  LD_POINTER_LEAVE,
  LD_POINTER_LIFT, /* A finger's tap is too brief to see, so its effect lingers. */
  LD_POINTER_KEYBOARD,
} ld_pointer_action;

typedef enum { LD_PLAY_ENDED = 1, LD_JOURNEY_ENDED = 2 } ld_scene_event;

/* An exact frame, whatever the scene is doing. */
typedef struct {
  double time;
  vec3s centre;
  bool has_centre;
} ld_pose;

/* Zero is an empty scene. Read any field, but change them through the functions. */
typedef struct {
  ld_parameters parameters;
  ld_surroundings surroundings;
  const ld_logo *logo, *next_logo;

  double time;           /* Seconds. It stands still at rest, off screen and when paused. */
  double autoplay_start; /* Autoplay begins at the start of its path. */
  double last_crumbled;  /* Embers may live until LD_EMBER_LIFE after this. */
  bool embers_aloft;

  bool hovered, by_keyboard;
  vec2s pointer;
  float linger; /* Seconds until a lifted finger counts as gone. */
  ld_focus focus;

  ld_tween progress;
  float asked_progress; /* The last one set by hand, to return to when a trigger is removed. */
  bool formed;          /* The `visible` trigger has fired. */
  ld_tween journey;     /* From `logo` to `next_logo`. */
  ld_trail trail;
} ld_scene;

void ld_scene_configure(ld_scene *scene, const ld_parameters *parameters,
                        const ld_surroundings *surroundings);

/* Shows a logo at once, or after its dust has flown for `seconds`. The caller keeps it alive. */
void ld_scene_show(ld_scene *scene, const ld_logo *logo, float seconds);

/* `place` runs from (0, 0) at the element's top left to (1, 1). */
void ld_scene_point(ld_scene *scene, ld_pointer_action action, vec2s place);

void ld_scene_seek(ld_scene *scene, float progress);
void ld_scene_play(ld_scene *scene, float to, float seconds, ld_easing easing);

/* For the `scroll` trigger, in CSS pixels: the element's top in the window, the window's height,
 * and how far the page has scrolled. */
void ld_scene_scroll(ld_scene *scene, float top, float window_height, float scrolled);

/* Whether ld_scene_advance has anything to do. */
bool ld_scene_is_moving(const ld_scene *scene);

/* Returns the ld_scene_event flags of this step. */
unsigned ld_scene_advance(ld_scene *scene, float seconds);

/* The progress that shows at `time`, which autoplay may drive. */
float ld_scene_progress(const ld_scene *scene, double time);
