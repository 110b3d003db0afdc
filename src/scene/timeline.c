#include "scene/timeline.h"

#include "scene/camera.h"
#include "scene/compose.h"
#include "scene/conditions.h"
#include "scene/frame.h"
#include "scene/lines.h"
#include "scene/motion.h"

static const float LINGER = 0.45f, HINT_WAIT = 0.4f, HINT = 1.5f; /* Seconds. */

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

static bool is_still(const ld_scene *scene) { return scene->placement.reduced_motion; }

static bool is_off_screen(const ld_scene *scene) {
  return scene->placement.visibility >= LD_VISIBILITY_NEAR;
}

static ld_driver driver_of(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  if (is_still(scene) || p->trigger == LD_TRIGGER_HOVER) return LD_DRIVER_NONE;
  bool arrived = p->trigger == LD_TRIGGER_VISIBLE && scene->formed;
  if (p->mode == LD_MODE_PROGRESS)
    return scene->hovered && arrived ? LD_DRIVER_POINTER : LD_DRIVER_NONE;
  return scene->hovered ? LD_DRIVER_POINTER : p->autoplay ? LD_DRIVER_AUTOPLAY : LD_DRIVER_NONE;
}

static void note_crumbling(ld_scene *scene) {
  scene->last_crumbled = scene->time;
  scene->particles_flying = scene->extent.settling > 0 && !is_still(scene);
}

/* Drops the history, so that a jump in the state emits no embers. */
static void settle(ld_scene *scene) {
  scene->particles_flying = false;
  if (scene->logo) ld_history_reset(&scene->history, ld_compose_moment(scene));
}

static void interrupt_play(ld_scene *scene) {
  if (scene->playing) ld_scene_raise(scene, LD_EVENT_PLAY_INTERRUPTED);
  scene->playing = scene->bursting = false;
  scene->landing = 0;
}

static void jump_to(ld_scene *scene, float progress) {
  interrupt_play(scene);
  if (progress > scene->progress.value && !scene->next_logo) note_crumbling(scene);
  ld_tween_set(&scene->progress, progress);
  scene->forming = false;
}

static void ease_to(ld_scene *scene, float progress, ld_timing timing) {
  interrupt_play(scene);
  scene->progress.value = ld_scene_progress(scene, scene->time);
  ld_tween_start(&scene->progress, progress, timing);
}

static void follow_hover(ld_scene *scene) {
  if (scene->parameters.trigger != LD_TRIGGER_HOVER || is_still(scene)) return;
  float to = scene->hovered ? 1 : 0, way = fabsf(to - scene->progress.value);
  bool heading_there = scene->progress.running ? scene->progress.to == to : way == 0;
  if (!heading_there) ease_to(scene, to, timing_of(scene, HOVER, 0.3f + 0.7f * way));
}

/* What it does by itself when it first comes into view: it forms, and then gives its hint. */
static void arrive(ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  if (!scene->logo || scene->placement.visibility != LD_VISIBILITY_FULL) return;
  if (p->trigger == LD_TRIGGER_VISIBLE && !scene->formed) {
    scene->formed = true;
    ease_to(scene, 0, timing_of(scene, ARRIVAL, 1));
  }
  bool hints = p->hint == LD_HINT_ALWAYS || (p->hint == LD_HINT_TOUCH && scene->placement.handheld);
  if (!hints || p->autoplay || scene->hinted || scene->progress.running || is_still(scene) ||
      !a_stroke(*p, (ld_traits){0}))
    return;
  scene->hinted = true;
  scene->hint = HINT_WAIT + HINT;
}

static void arm_trigger(ld_scene *scene) {
  ld_trigger trigger = scene->parameters.trigger;
  bool hidden = trigger == LD_TRIGGER_VISIBLE && !scene->formed;
  jump_to(scene, trigger == LD_TRIGGER_MANUAL ? scene->parameters.progress : hidden ? 1 : 0);
  settle(scene);
  follow_hover(scene);
}

static void heal_at_once(ld_scene *scene) {
  scene->focus = (ld_focus){0};
  scene->trail = (ld_trail){0};
  scene->lean = (ld_spring){0};
  settle(scene);
}

void ld_scene_configure(ld_scene *scene, const ld_parameters *resolved, ld_extent extent) {
  const ld_parameters before = scene->parameters, *p = &scene->parameters;
  scene->parameters = *resolved;
  scene->extent = extent;
  if (p->mode != before.mode || (p->autoplay && !before.autoplay))
    scene->autoplay_start = scene->time;
  if (p->mode != before.mode) heal_at_once(scene);
  if (p->trigger != before.trigger) {
    scene->formed = is_still(scene);
    arm_trigger(scene);
  }
  if (p->progress != before.progress) ld_scene_seek(scene, p->progress);
  arrive(scene);
}

void ld_scene_place(ld_scene *scene, const ld_placement *placement) {
  bool was_still = is_still(scene);
  scene->placement = *placement;
  if (!(placement->pixel_ratio > 0)) scene->placement.pixel_ratio = 1;
  scene->formed |= is_still(scene);
  if (is_still(scene) || is_off_screen(scene)) heal_at_once(scene);
  if (is_still(scene) != was_still && scene->parameters.trigger != LD_TRIGGER_MANUAL)
    arm_trigger(scene);
  arrive(scene);
}

void ld_scene_show_next(ld_scene *scene, const ld_logo *logo) {
  scene->next_logo = logo;
  if (logo) scene->next_gaps = ld_gaps_between_lines(logo);
  settle(scene);
}

void ld_scene_show(ld_scene *scene, const ld_logo *logo, float seconds) {
  bool first = !scene->logo;
  /* The first half of a morph is the first logo's burning. */
  float from = scene->next_logo ? 0 : ld_scene_progress(scene, scene->time) / 2;
  if (scene->transition.running) {
    ld_scene_raise(scene, LD_EVENT_TRANSITION_INTERRUPTED);
    scene->next_logo = NULL;
  }
  ld_tween_set(&scene->transition, from);
  if (seconds > 0 && !first) {
    ld_scene_show_next(scene, logo);
    ld_tween_start(&scene->transition, 1, (ld_timing){seconds, 0, {0.3f, 0.2f, 0.7f, 0.8f}});
    if (scene->parameters.trigger == LD_TRIGGER_MANUAL) jump_to(scene, 0);
  } else {
    scene->logo = logo;
    scene->gaps = ld_gaps_between_lines(logo);
  }
  if (first) settle(scene);
  arrive(scene);
}

static vec3s point_under(const ld_scene *scene, vec2s place) {
  return ld_as_centre(scene, glms_vec3_make(ld_compose_pick(scene, NULL, place).point));
}

static void set_origin(ld_scene *scene, vec2s place) {
  mat4s model = ld_compose_model(scene, NULL);
  mat4s to_logo =
      ld_is_post(&scene->parameters) ? ld_plane_to_logo(scene->logo, model) : glms_mat4_inv(model);
  scene->origin = glms_vec2(glms_mat4_mulv3(to_logo, point_under(scene, place), 1));
}

/* A burst that is under way keeps its origin, since another would cut the logo anew at once. */
static void burst(ld_scene *scene, vec2s place) {
  if (scene->parameters.trigger != LD_TRIGGER_CLICK || is_still(scene) || scene->bursting) return;
  if (scene->progress.value == 0) {
    set_origin(scene, place);
    if (scene->focus.strength == 0) settle(scene);
  }
  ease_to(scene, 1, timing_of(scene, BURST, BURST_SHARE));
  scene->bursting = true;
}

/* Every move counts, however many there are in a frame. */
static void extend_trail(ld_scene *scene) {
  if (scene->parameters.trail > 0 && scene->logo && !scene->parameters.paused &&
      !is_off_screen(scene) && driver_of(scene) == LD_DRIVER_POINTER && !scene->by_keyboard)
    ld_trail_extend(&scene->trail, glms_vec2(point_under(scene, scene->pointer)), scene->time);
  else scene->trail.drawing = false;
}

static void hover(ld_scene *scene, ld_pointer action, vec2s place) {
  scene->linger = action == LD_POINTER_LIFT && scene->hovered ? LINGER : 0;
  if (action == LD_POINTER_LIFT) return;
  bool was_hovered = scene->hovered;
  scene->hovered = action != LD_POINTER_LEAVE;
  scene->by_keyboard = action == LD_POINTER_KEYBOARD;
  scene->pointer = place;
  if (scene->hovered != was_hovered) follow_hover(scene);
  extend_trail(scene);
}

void ld_scene_point(ld_scene *scene, ld_pointer action, vec2s place) {
  if (action < LD_POINTER_CLICK) {
    if (action != LD_POINTER_LEAVE) scene->hinted = true, scene->hint = 0;
    hover(scene, action, place);
  } else if (scene->logo && action == LD_POINTER_CLICK) {
    burst(scene, place);
  } else if (scene->logo) {
    set_origin(scene, place);
    scene->has_origin = true;
  }
}

void ld_scene_seek(ld_scene *scene, float progress) {
  scene->parameters.progress = progress;
  if (scene->parameters.trigger == LD_TRIGGER_MANUAL || (scene->logo && !is_still(scene)))
    jump_to(scene, progress);
}

void ld_scene_play(ld_scene *scene, float to, float seconds, ld_easing easing) {
  scene->forming |= ld_scene_progress(scene, scene->time) == 1 && !scene->particles_flying;
  ease_to(scene, to, (ld_timing){seconds, scene->timing.delay, easing});
  scene->playing = true;
}

void ld_scene_scroll(ld_scene *scene, float top, float window_height, float scrolled,
                     float section_height) {
  if (scene->parameters.trigger != LD_TRIGGER_SCROLL || is_still(scene) ||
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
  if (set.seconds + set.delay == 0 || !scene->logo) jump_to(scene, to);
  else if (to != (scene->progress.running ? scene->progress.to : scene->progress.value))
    ease_to(scene, to, (ld_timing){set.seconds, set.delay, CATCHING_UP});
}

bool ld_scene_is_moving(const ld_scene *scene) {
  if (!scene->logo || scene->parameters.paused) return false;
  /* These go on unseen, because scripts wait for them. */
  if (scene->progress.running || scene->transition.running ||
      scene->landing + scene->linger + scene->hint > 0)
    return true;
  if (is_still(scene) || is_off_screen(scene)) return false;
  return driver_of(scene) != LD_DRIVER_NONE || scene->focus.strength > 0 ||
         scene->particles_flying || scene->trail.count ||
         (scene->parameters.follow && scene->hovered) || ld_scene_leans(scene) ||
         scene->parameters.float_ || ld_scene_loops(scene);
}

/* The middle of a ring is a hole, so the keyboard aims at the surface nearest to it. */
static vec3s middle_of(const ld_logo *logo) {
  vec3s middle = ld_box_centre(logo->bounds), closest = logo->bounds.max;
  middle.z = logo->bounds.max.z;
  float nearest = FLT_MAX;
  for (uint32_t i = 0; i < logo->vertex_count; i += 1 + logo->vertex_count / 4096) {
    vec3s position = ld_logo_vertices(logo)[i].position;
    float distance = glms_vec3_distance2(position, middle);
    if (distance < nearest) closest = position;
    nearest = glm_min(nearest, distance);
  }
  return closest;
}

static vec3s target_of(const ld_scene *scene, ld_driver driver) {
  if (driver == LD_DRIVER_NONE) return scene->focus.centre;
  mat4s model = ld_compose_model(scene, NULL);
  if (driver == LD_DRIVER_POINTER && scene->by_keyboard)
    return ld_as_centre(scene, glms_mat4_mulv3(model, middle_of(scene->logo), 1));
  if (driver == LD_DRIVER_POINTER) return point_under(scene, scene->pointer);
  bool reveal = scene->parameters.mode == LD_MODE_REVEAL;
  return ld_autoplay_target(scene->time - scene->autoplay_start, scene->logo->bounds, reveal);
}

static void advance_lean(ld_scene *scene, ld_driver driver, float seconds) {
  if (scene->hovered) driver = LD_DRIVER_POINTER;
  bool leans = scene->parameters.follow && driver != LD_DRIVER_NONE && !is_still(scene);
  ld_spring_advance(
      &scene->lean,
      leans ? ld_lean_towards(scene->logo, target_of(scene, driver)) : glms_vec2_zero(), seconds);
}

/* A pointer of its own crosses the logo in reading order, on a wave. */
static void advance_hint(ld_scene *scene, float seconds) {
  if (scene->hint == 0) return;
  scene->hint = is_off_screen(scene) ? 0 : glm_max(scene->hint - seconds, 0);
  float share = 1 - scene->hint / HINT;
  if (share < 0) return;
  ld_box seen = ld_flattened_bounds(scene->logo, ld_compose_model(scene, NULL));
  vec3s way =
      ld_vec3((scene->placement.right_to_left ? -0.84f : 0.84f) * (glm_smooth(share) - 0.5f),
              0.2f * sinf(2 * GLM_PIf * share), 0);
  vec3s place = glms_project(glms_vec3_muladd(way, ld_box_size(seen), ld_box_centre(seen)),
                             ld_layout_of(scene, scene->time).camera, (vec4s){{0, 1, 1, -1}});
  hover(scene, share < 1 ? LD_POINTER_MOVE : LD_POINTER_LEAVE, glms_vec2(place));
}

static void advance_progress(ld_scene *scene, float seconds) {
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
    arrive(scene);
  } else {
    scene->landing = glm_max(scene->landing - seconds, 0);
  }
  if (is_still(scene) || is_off_screen(scene)) scene->landing = 0;
  if (scene->playing && !scene->progress.running && scene->landing == 0) {
    ld_scene_raise(scene, LD_EVENT_PLAY_FINISHED);
    scene->playing = false;
  }
}

static void advance_transition(ld_scene *scene, float seconds) {
  if (ld_tween_advance(&scene->transition, seconds)) {
    ld_scene_show(scene, scene->next_logo, 0);
    scene->next_logo = NULL;
    ld_scene_raise(scene, LD_EVENT_RESHAPED);
    ld_scene_raise(scene, LD_EVENT_TRANSITION_FINISHED);
    if (ld_scene_loops(scene)) scene->autoplay_start = scene->time;
  }
}

void ld_scene_advance(ld_scene *scene, float seconds) {
  if (!ld_scene_is_moving(scene)) return;
  if (!scene->particles_flying && scene->focus.strength == 0) settle(scene);
  float burn_before = ld_scene_burn(scene, scene->time);
  ld_manner manner = scene->parameters.trail > 0 ? LD_MANNER_EAGER : LD_MANNER_DISSOLVE;
  if (scene->parameters.mode == LD_MODE_REVEAL) manner = LD_MANNER_REVEAL;
  ld_driver driver = driver_of(scene);
  /* A new driver takes over from where its target is now, and not where it is a frame later. */
  if (driver != scene->focus.driver) {
    ld_focus_advance(&scene->focus, driver, target_of(scene, driver), manner, 0);
    if (scene->focus.strength == 0) ld_history_jump(&scene->history, ld_compose_moment(scene));
  }
  scene->time += seconds;

  if (scene->linger > 0) {
    scene->linger = glm_max(scene->linger - seconds, 0);
    if (scene->linger == 0) hover(scene, LD_POINTER_LEAVE, scene->pointer);
  }
  float step = is_still(scene) ? FLT_MAX : seconds;
  advance_hint(scene, step);
  advance_progress(scene, step);
  advance_transition(scene, step);
  ld_focus_advance(&scene->focus, driver, target_of(scene, driver), manner, seconds);
  advance_lean(scene, driver, seconds);
  ld_trail_heal(&scene->trail, scene->time, scene->parameters.trail);
  extend_trail(scene);

  ld_history_record(&scene->history, ld_compose_moment(scene), scene->time, seconds);
  if (scene->focus.strength > 0 || ld_scene_burn(scene, scene->time) > burn_before)
    note_crumbling(scene);
  else if (scene->time > scene->last_crumbled + scene->extent.settling)
    scene->particles_flying = false;
}
