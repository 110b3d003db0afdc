#include "scene/progress.h"

#include "scene/compose.h"

/* Each trigger's own. A click's is that of the burst and the forming together. */
static const ld_timing HOVER = {1.4f, 0, {0.3f, 0.1f, 0.6f, 1}},
                       ARRIVAL = {1.8f, 0, {0.3f, 0.1f, 0.6f, 1}},
                       BURST = {2.4f, 0, {0.2f, 0.3f, 0.6f, 1}},
                       REFORM = {2.4f, 0, {0.6f, 0, 0.5f, 1}};
static const ld_easing CATCHING_UP = {0.2f, 0.6f, 0.4f, 1}; /* With a scroll. */
static const float BURST_SHARE = 0.375f;

static bool has_easing(ld_timing timing) {
  return timing.easing.x1 + timing.easing.x2 + fabsf(timing.easing.y1) + fabsf(timing.easing.y2) >
         0;
}

/* A share of a trigger's timing, with whatever has been set in place of its own. */
static ld_timing timing_of(const ld_scene *scene, ld_timing own, float share) {
  const ld_timing set = scene->timing;
  return (ld_timing){share * (set.seconds > 0 ? set.seconds : own.seconds), set.delay,
                     has_easing(set) ? set.easing : own.easing};
}

void ld_note_crumbling(ld_scene *scene) {
  scene->last_crumbled = scene->time;
  scene->particles_flying = scene->extent.settling > 0 && !ld_scene_is_still(scene);
}

void ld_settle(ld_scene *scene) {
  scene->particles_flying = false;
  if (scene->logo) ld_history_reset(&scene->history, ld_compose_moment(scene));
}

static void interrupt_play(ld_scene *scene) {
  if (scene->playing) ld_scene_raise(scene, LD_EVENT_PLAY_INTERRUPTED);
  scene->playing = scene->bursting = false;
  scene->landing = 0;
}

void ld_progress_jump(ld_scene *scene, float progress) {
  interrupt_play(scene);
  if (progress > scene->progress.value && !scene->next_logo) ld_note_crumbling(scene);
  ld_tween_set(&scene->progress, progress);
  scene->forming = false;
}

static void ease_to(ld_scene *scene, float progress, ld_timing timing) {
  interrupt_play(scene);
  scene->progress.value = ld_scene_progress(scene, scene->time);
  ld_tween_start(&scene->progress, progress, timing);
}

void ld_progress_follow_hover(ld_scene *scene) {
  if (scene->parameters.trigger != LD_TRIGGER_HOVER || ld_scene_is_still(scene)) return;
  float to = scene->hovered ? 1 : 0, way = fabsf(to - scene->progress.value);
  bool heading_there = scene->progress.running ? scene->progress.to == to : way == 0;
  if (!heading_there) ease_to(scene, to, timing_of(scene, HOVER, 0.3f + 0.7f * way));
}

void ld_progress_form_on_arrival(ld_scene *scene) {
  if (scene->parameters.trigger != LD_TRIGGER_VISIBLE || scene->formed ||
      !ld_scene_is_in_view(scene))
    return;
  scene->formed = true;
  ease_to(scene, 0, timing_of(scene, ARRIVAL, 1));
}

void ld_progress_arm(ld_scene *scene) {
  ld_trigger trigger = scene->parameters.trigger;
  bool hidden = trigger == LD_TRIGGER_VISIBLE && !scene->formed;
  ld_progress_jump(scene, trigger == LD_TRIGGER_MANUAL ? scene->parameters.progress
                          : hidden                     ? 1
                                                       : 0);
  ld_settle(scene);
  ld_progress_follow_hover(scene);
}

/* A burst that is under way keeps its origin, since another would cut the logo anew at once. */
void ld_progress_burst(ld_scene *scene, vec2s origin) {
  if (scene->parameters.trigger != LD_TRIGGER_CLICK || ld_scene_is_still(scene) || scene->bursting)
    return;
  if (scene->progress.value == 0) {
    scene->origin = origin;
    if (scene->focus.strength == 0) ld_settle(scene);
  }
  ease_to(scene, 1, timing_of(scene, BURST, BURST_SHARE));
  scene->bursting = true;
}

void ld_scene_seek(ld_scene *scene, float progress) {
  scene->parameters.progress = progress;
  if (scene->parameters.trigger == LD_TRIGGER_MANUAL || (scene->logo && !ld_scene_is_still(scene)))
    ld_progress_jump(scene, progress);
}

void ld_scene_play(ld_scene *scene, float to, float seconds, ld_easing easing) {
  scene->forming |= ld_scene_progress(scene, scene->time) == 1 && !scene->particles_flying;
  /* It has its own wait, whatever it takes over from. */
  if (scene->timing.delay > 0 || scene->progress.elapsed < 0)
    ld_tween_set(&scene->progress, ld_scene_progress(scene, scene->time));
  ease_to(scene, to, (ld_timing){seconds, scene->timing.delay, easing});
  scene->playing = true;
}

void ld_scene_scroll(ld_scene *scene, float top, float window_height, float scrolled,
                     float section_height) {
  if (scene->parameters.trigger != LD_TRIGGER_SCROLL || ld_scene_is_still(scene) ||
      (scene->playing && scene->progress.running))
    return;
  /* A logo is whole until it passes the window's middle, and gone as its last quarter leaves. */
  float height = scene->placement.height, start = glm_max(window_height - height, 0) / 2,
        end = -0.75f * height;
  /* A tall section counts while it fills the window, which is while it pins a hero. A short one
   * counts while any of it shows. */
  if (section_height > window_height + 1) start = 0, end = window_height - section_height;
  else if (section_height > 0) start = window_height, end = -section_height;
  /* Nothing has begun on the unscrolled page. */
  start = glm_min(start, top + scrolled);
  float to = ld_saturate((start - top) / glm_max(start - end, 1));
  const ld_timing set = scene->timing;
  if (has_easing(set) && to > 0 && to < 1) to = ld_saturate(ld_ease(set.easing, to));
  if (set.seconds + set.delay == 0 || !scene->logo) ld_progress_jump(scene, to);
  else if (to != (scene->progress.running ? scene->progress.to : scene->progress.value))
    ease_to(scene, to, (ld_timing){set.seconds, set.delay, CATCHING_UP});
}

void ld_progress_advance(ld_scene *scene, float seconds) {
  bool arrived = ld_tween_advance(&scene->progress, seconds);
  if (arrived && scene->bursting) {
    ld_timing back = timing_of(scene, REFORM, 1 - BURST_SHARE);
    back.delay = 0;
    ease_to(scene, 0, back);
  } else if (arrived) {
    bool has_burnt = scene->progress.to > scene->progress.from && !scene->next_logo;
    scene->landing = scene->playing && has_burnt ? scene->extent.settling : 0;
    scene->forming &= scene->progress.value > 0;
    if (!scene->playing) ld_scene_raise(scene, LD_EVENT_TRIGGER_FINISHED);
    /* Autoplay's loop carries on from here, without a jump. */
    if (ld_scene_loops(scene))
      scene->autoplay_start = scene->time - ld_loop_time_of(scene->progress.value);
  } else {
    scene->landing = glm_max(scene->landing - seconds, 0);
  }
  if (ld_scene_is_still(scene) || ld_scene_is_off_screen(scene)) scene->landing = 0;
  if (scene->playing && !scene->progress.running && scene->landing == 0) {
    ld_scene_raise(scene, LD_EVENT_PLAY_FINISHED);
    scene->playing = false;
  }
}
