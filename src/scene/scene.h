/* All the state of one stage that its picture depends on. It draws nothing and owns no memory. */
#pragma once

#include "geometry/logo.h"
#include "scene/focus.h"
#include "scene/history.h"
#include "scene/spring.h"
#include "scene/trail.h"
#include "scene/tween.h"

#define LD_SLOT_COUNT (LD_SLOT_TO_TEXTURE + 1)

/* How far effects stray from the surface, and for how long. Zero is not at all. */
typedef struct {
  float reach;    /* Scene units, at a brush scale of 1. */
  float settling; /* Seconds after the last cut, up to LD_PARTICLE_LIFE. */
  bool is_plume;  /* It would be cramped in a small box, and so spills from one. */
  bool has_tiers; /* A slow device can have less of it. */
  /* Like `reach`, but from the cut: left, down, right and up. It fades out before that. Zero is
   * anywhere. */
  vec4s around;
} ld_extent;

#define LD_PARTICLE_REACH 1.1f
#define LD_PLUME_REACH 1.4f

/* Read any field, but change those below `time` only through timeline.h and progress.h. */
typedef struct {
  ld_parameters parameters; /* Resolved. */
  ld_extent extent;         /* Of the effects that they turn on. */
  ld_placement placement;
  ld_timing timing;
  ld_colour ink, page;
  bool has_image[LD_SLOT_COUNT];
  const ld_logo *logo, *next_logo;
  vec4s gaps, next_gaps; /* Between their lines. */

  double time;           /* It stands still at rest, off screen and when paused. */
  double autoplay_start; /* Autoplay begins at the start of its path. */
  double last_crumbled;  /* Particles may live for the settling time after this. */
  bool particles_flying;

  bool hovered, by_keyboard;
  vec2s pointer;
  float linger; /* Seconds until a lifted finger counts as gone. */
  float hint;   /* Seconds until the stroke that it gives by itself has ended. */
  bool hinted;  /* It has had that, or a real pointer. */
  ld_focus focus;
  ld_trail trail;
  ld_spring lean; /* From -1 to 1, to the right and upward. */

  ld_tween progress;
  bool playing;        /* The progress runs for ld_scene_play, and not for a trigger. */
  float landing;       /* Seconds until the dust of a play that has arrived is gone. */
  bool forming;        /* A play is bringing it back from nothing. */
  bool formed;         /* The `visible` trigger has fired. */
  bool bursting;       /* The `click` trigger is on its way out, */
  vec2s origin;        /* from this point of the logo at rest. */
  bool has_origin;     /* Any progress spreads from there. */
  ld_tween transition; /* While it runs, it and not the progress drives the morph. */
  ld_history history;
  uint32_t events; /* A bit for each ld_event that nobody has taken yet. */
} ld_scene;

/* A post effect works on a picture of the whole logo, and so knows only the plane z = 0. */
static inline bool ld_is_post(const ld_parameters *p) { return p->effect != LD_EFFECT_BURN; }

static inline bool ld_scene_is_still(const ld_scene *scene) {
  return scene->placement.reduced_motion;
}

static inline bool ld_scene_is_in_view(const ld_scene *scene) {
  return scene->logo && scene->placement.visibility == LD_VISIBILITY_FULL;
}

static inline bool ld_scene_is_off_screen(const ld_scene *scene) {
  return scene->placement.visibility >= LD_VISIBILITY_NEAR;
}

/* Whether autoplay is burning and forming the logo in a loop. */
bool ld_scene_loops(const ld_scene *scene);

/* The progress that shows at `time`. */
float ld_scene_progress(const ld_scene *scene, double time);

/* How far `logo` has become `next_logo`, and how far it has burnt away if there is no next. */
float ld_scene_morph(const ld_scene *scene, double time);
float ld_scene_burn(const ld_scene *scene, double time);

/* Halfway through a morph, the first logo is gone and the next starts to form. */
static inline const ld_logo *ld_scene_logo_at(const ld_scene *scene, float morph) {
  return morph > 0.5f && scene->next_logo ? scene->next_logo : scene->logo;
}

/* How long after autoplay's start the loop reaches this progress. */
float ld_loop_time_of(float progress);

static inline bool ld_scene_leans(const ld_scene *scene) {
  return glms_vec2_norm2(scene->lean.value) + glms_vec2_norm2(scene->lean.speed) > 0;
}

static inline void ld_scene_raise(ld_scene *scene, ld_event event) { scene->events |= 1u << event; }
