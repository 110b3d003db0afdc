#include "scene/timeline.h"

#include "scene/camera.h"
#include "scene/compose.h"
#include "scene/conditions.h"
#include "scene/frame.h"
#include "scene/lines.h"
#include "scene/motion.h"

static const float LINGER = 0.45f, HINT_WAIT = 0.4f, HINT = 1.5f; /* Seconds. */

static ld_driver driver_of(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  if (ld_scene_is_still(scene) || p->trigger == LD_TRIGGER_HOVER) return LD_DRIVER_NONE;
  bool arrived = p->trigger == LD_TRIGGER_VISIBLE && scene->formed;
  if (p->mode == LD_MODE_PROGRESS)
    return scene->hovered && arrived ? LD_DRIVER_POINTER : LD_DRIVER_NONE;
  return scene->hovered ? LD_DRIVER_POINTER : p->autoplay ? LD_DRIVER_AUTOPLAY : LD_DRIVER_NONE;
}

static bool owes_hint(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  bool hints = p->hint == LD_HINT_ALWAYS || (p->hint == LD_HINT_TOUCH && scene->placement.handheld);
  return hints && !scene->hinted && !p->autoplay && a_stroke(*p, (ld_traits){0}) &&
         ld_scene_is_in_view(scene) && !ld_scene_is_still(scene);
}

static void heal_at_once(ld_scene *scene) {
  scene->focus = (ld_focus){0};
  scene->trail = (ld_trail){0};
  scene->lean = (ld_spring){0};
  ld_settle(scene);
}

void ld_scene_configure(ld_scene *scene, const ld_parameters *resolved, ld_extent extent) {
  const ld_parameters before = scene->parameters, *p = &scene->parameters;
  scene->parameters = *resolved;
  scene->extent = extent;
  if (p->mode != before.mode || (p->autoplay && !before.autoplay))
    scene->autoplay_start = scene->time;
  if (p->mode != before.mode) heal_at_once(scene);
  if (p->trigger != before.trigger) {
    scene->formed = ld_scene_is_still(scene);
    ld_progress_arm(scene);
  }
  if (p->progress != before.progress) ld_scene_seek(scene, p->progress);
  ld_progress_form_on_arrival(scene);
}

void ld_scene_place(ld_scene *scene, const ld_placement *placement) {
  bool was_still = ld_scene_is_still(scene);
  scene->placement = *placement;
  if (!(placement->pixel_ratio > 0)) scene->placement.pixel_ratio = 1;
  scene->formed |= ld_scene_is_still(scene);
  if (ld_scene_is_still(scene) || ld_scene_is_off_screen(scene)) heal_at_once(scene);
  if (ld_scene_is_still(scene) != was_still && scene->parameters.trigger != LD_TRIGGER_MANUAL)
    ld_progress_arm(scene);
  ld_progress_form_on_arrival(scene);
}

void ld_scene_show_next(ld_scene *scene, const ld_logo *logo) {
  scene->next_logo = logo;
  if (logo) scene->next_gaps = ld_gaps_between_lines(logo);
  ld_settle(scene);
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
    if (scene->parameters.trigger == LD_TRIGGER_MANUAL) ld_progress_jump(scene, 0);
  } else {
    scene->logo = logo;
    scene->gaps = ld_gaps_between_lines(logo);
  }
  if (first) ld_settle(scene);
  ld_progress_form_on_arrival(scene);
}

static vec3s point_under(const ld_scene *scene, vec2s place) {
  return ld_as_centre(scene, glms_vec3_make(ld_compose_pick(scene, NULL, place).point));
}

static vec2s on_logo(const ld_scene *scene, vec2s place) {
  mat4s model = ld_model_of(scene, NULL);
  mat4s to_logo =
      ld_is_post(&scene->parameters) ? ld_plane_to_logo(scene->logo, model) : glms_mat4_inv(model);
  return glms_vec2(glms_mat4_mulv3(to_logo, point_under(scene, place), 1));
}

/* Every move counts, however many there are in a frame. */
static void extend_trail(ld_scene *scene) {
  if (scene->parameters.trail > 0 && scene->logo && !scene->parameters.paused &&
      !ld_scene_is_off_screen(scene) && driver_of(scene) == LD_DRIVER_POINTER &&
      !scene->by_keyboard)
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
  if (scene->hovered != was_hovered) ld_progress_follow_hover(scene);
  extend_trail(scene);
}

void ld_scene_point(ld_scene *scene, ld_pointer action, vec2s place) {
  if (action < LD_POINTER_CLICK) {
    if (action != LD_POINTER_LEAVE) scene->hinted = true, scene->hint = 0;
    hover(scene, action, place);
  } else if (scene->logo && action == LD_POINTER_CLICK) {
    ld_progress_burst(scene, on_logo(scene, place));
  } else if (scene->logo) {
    scene->origin = on_logo(scene, place);
    scene->has_origin = true;
  }
}

bool ld_scene_is_moving(const ld_scene *scene) {
  if (!scene->logo || scene->parameters.paused) return false;
  /* These go on unseen, because scripts wait for them. */
  if (scene->progress.running || scene->transition.running ||
      scene->landing + scene->linger + scene->hint > 0)
    return true;
  if (ld_scene_is_still(scene) || ld_scene_is_off_screen(scene)) return false;
  return driver_of(scene) != LD_DRIVER_NONE || scene->focus.strength > 0 ||
         scene->particles_flying || scene->trail.count ||
         (scene->parameters.follow && scene->hovered) || ld_scene_leans(scene) ||
         scene->parameters.float_ || ld_scene_loops(scene) || owes_hint(scene);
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
  mat4s model = ld_model_of(scene, NULL);
  if (driver == LD_DRIVER_POINTER && scene->by_keyboard)
    return ld_as_centre(scene, glms_mat4_mulv3(model, middle_of(scene->logo), 1));
  if (driver == LD_DRIVER_POINTER) return point_under(scene, scene->pointer);
  bool reveal = scene->parameters.mode == LD_MODE_REVEAL;
  return ld_autoplay_target(scene->time - scene->autoplay_start, scene->logo->bounds, reveal);
}

static void advance_lean(ld_scene *scene, ld_driver driver, float seconds) {
  if (scene->hovered) driver = LD_DRIVER_POINTER;
  bool leans = scene->parameters.follow && driver != LD_DRIVER_NONE && !ld_scene_is_still(scene);
  ld_spring_advance(
      &scene->lean,
      leans ? ld_lean_towards(scene->logo, target_of(scene, driver)) : glms_vec2_zero(), seconds);
}

/* A pointer of its own crosses the logo in reading order, on a wave. */
static void advance_hint(ld_scene *scene, float seconds) {
  /* A logo that forms on view does that first. */
  if (owes_hint(scene) && !scene->progress.running) {
    scene->hinted = true;
    scene->hint = HINT_WAIT + HINT + seconds;
  }
  if (scene->hint == 0) return;
  scene->hint = ld_scene_is_off_screen(scene) ? 0 : glm_max(scene->hint - seconds, 0);
  float share = 1 - scene->hint / HINT;
  if (share < 0) return;
  ld_box seen = ld_flattened_bounds(scene->logo, ld_model_of(scene, NULL));
  vec3s way =
      ld_vec3((scene->placement.right_to_left ? -0.84f : 0.84f) * (glm_smooth(share) - 0.5f),
              0.2f * sinf(2 * GLM_PIf * share), 0);
  vec3s place = glms_project(glms_vec3_muladd(way, ld_box_size(seen), ld_box_centre(seen)),
                             ld_layout_of(scene, scene->time).camera, (vec4s){{0, 1, 1, -1}});
  hover(scene, share < 1 ? LD_POINTER_MOVE : LD_POINTER_LEAVE, glms_vec2(place));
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
  if (!scene->particles_flying && scene->focus.strength == 0) ld_settle(scene);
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
  float step = ld_scene_is_still(scene) ? FLT_MAX : seconds;
  advance_hint(scene, step);
  ld_progress_advance(scene, step);
  advance_transition(scene, step);
  ld_focus_advance(&scene->focus, driver, target_of(scene, driver), manner, seconds);
  advance_lean(scene, driver, seconds);
  ld_trail_heal(&scene->trail, scene->time, scene->parameters.trail);
  extend_trail(scene);

  ld_history_record(&scene->history, ld_compose_moment(scene), scene->time, seconds);
  if (scene->focus.strength > 0 || ld_scene_burn(scene, scene->time) > burn_before)
    ld_note_crumbling(scene);
  else if (scene->time > scene->last_crumbled + scene->extent.settling)
    scene->particles_flying = false;
}
