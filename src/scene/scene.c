#include "scene/scene.h"

#include "scene/compose.h"
#include "scene/waves.h"

/* Seconds. */
static const float LINGER = 0.45f, HOVER_BURN = 1.4f, ARRIVAL = 1.8f, PROGRESS_LOOP = 7;

static bool is_still(const ld_scene *scene) { return scene->surroundings.reduced_motion; }

static bool loops_progress(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  return p->autoplay && p->mode == LD_MODE_PROGRESS && p->trigger == LD_TRIGGER_MANUAL &&
         !scene->progress.running && !is_still(scene);
}

float ld_scene_progress(const ld_scene *scene, double time) {
  if (!loops_progress(scene)) return scene->progress.value;
  /* Whole, burning, gone, forming. */
  float phase = ld_wrap_time(time - scene->autoplay_start, PROGRESS_LOOP) / PROGRESS_LOOP;
  return ld_saturate((phase - 0.04f) / 0.45f) - ld_saturate((phase - 0.62f) / 0.25f);
}

static ld_driver driver_of(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  if (is_still(scene) || p->trigger == LD_TRIGGER_HOVER) return LD_NOBODY;
  bool arrived = p->trigger == LD_TRIGGER_VISIBLE && scene->formed;
  if (p->mode == LD_MODE_PROGRESS) return scene->hovered && arrived ? LD_HAND : LD_NOBODY;
  return scene->hovered ? LD_HAND : p->autoplay ? LD_AUTOPLAY : LD_NOBODY;
}

static void note_crumbling(ld_scene *scene) {
  scene->last_crumbled = scene->time;
  scene->embers_aloft = scene->parameters.embers > 0 && !is_still(scene);
}

/* Drops the history, so that a jump in the state sheds no embers. */
static void settle(ld_scene *scene) {
  scene->embers_aloft = false;
  if (scene->logo) ld_trail_reset(&scene->trail, ld_compose_moment(scene));
}

static void follow_hover(ld_scene *scene) {
  if (scene->parameters.trigger != LD_TRIGGER_HOVER || is_still(scene)) return;
  float to = scene->hovered ? 1 : 0, way = fabsf(to - scene->progress.value);
  bool heading_there = scene->progress.running ? scene->progress.to == to : way == 0;
  if (!heading_there) ld_scene_play(scene, to, HOVER_BURN * (0.3f + 0.7f * way), LD_EASE_GENTLY);
}

static void form_on_arrival(ld_scene *scene) {
  if (scene->parameters.trigger != LD_TRIGGER_VISIBLE || scene->formed || !scene->logo ||
      scene->surroundings.visibility != LD_IN_FULL_VIEW)
    return;
  scene->formed = true;
  ld_scene_play(scene, 0, ARRIVAL, LD_EASE_GENTLY);
}

static void arm_trigger(ld_scene *scene) {
  ld_trigger trigger = scene->parameters.trigger;
  bool hidden = trigger == LD_TRIGGER_VISIBLE && !scene->formed;
  float start = trigger == LD_TRIGGER_MANUAL ? scene->asked_progress : hidden ? 1 : 0;
  /* An animation that is cut short must still end, for whoever awaits it. */
  if (scene->progress.running) ld_tween_start(&scene->progress, start, 0, LD_EASE_GENTLY);
  else ld_tween_set(&scene->progress, start);
  settle(scene);
  follow_hover(scene);
}

void ld_scene_configure(ld_scene *scene, const ld_parameters *parameters,
                        const ld_surroundings *surroundings) {
  bool new_trigger = parameters->trigger != scene->parameters.trigger;
  bool new_mode = parameters->mode != scene->parameters.mode;
  bool new_stillness = surroundings->reduced_motion != is_still(scene);
  if (new_mode || (parameters->autoplay && !scene->parameters.autoplay))
    scene->autoplay_start = scene->time;
  scene->parameters = *parameters;
  scene->surroundings = *surroundings;

  if (new_trigger) scene->formed = false;
  if (is_still(scene)) scene->formed = true;
  if (new_mode || is_still(scene) || surroundings->visibility == LD_OFF_SCREEN) {
    scene->focus = (ld_focus){0};
    settle(scene);
  }
  if (new_trigger || (new_stillness && parameters->trigger != LD_TRIGGER_MANUAL))
    arm_trigger(scene);
  form_on_arrival(scene);
}

void ld_scene_show(ld_scene *scene, const ld_logo *logo, float seconds) {
  bool first = !scene->logo;
  scene->next_logo = seconds > 0 && !first ? logo : NULL;
  ld_tween_set(&scene->journey, 0);
  if (scene->next_logo)
    ld_tween_start(&scene->journey, 1, seconds, (ld_easing){0.3f, 0.2f, 0.7f, 0.8f});
  else scene->logo = logo;
  if (first) settle(scene);
  form_on_arrival(scene);
}

void ld_scene_point(ld_scene *scene, ld_pointer_action action, vec2s place) {
  scene->linger = action == LD_POINTER_LIFT && scene->hovered ? LINGER : 0;
  if (action == LD_POINTER_LIFT) return;
  bool was_hovered = scene->hovered;
  scene->hovered = action != LD_POINTER_LEAVE;
  scene->by_keyboard = action == LD_POINTER_KEYBOARD;
  scene->pointer = place;
  if (scene->hovered != was_hovered) follow_hover(scene);
}

void ld_scene_seek(ld_scene *scene, float progress) {
  scene->asked_progress = progress;
  if (scene->parameters.trigger != LD_TRIGGER_MANUAL && (is_still(scene) || !scene->logo)) return;
  if (progress > scene->progress.value) note_crumbling(scene);
  ld_tween_set(&scene->progress, progress);
}

void ld_scene_play(ld_scene *scene, float to, float seconds, ld_easing easing) {
  scene->progress.value = ld_scene_progress(scene, scene->time);
  ld_tween_start(&scene->progress, to, seconds, easing);
}

void ld_scene_scroll(ld_scene *scene, float top, float window_height, float scrolled) {
  if (scene->parameters.trigger != LD_TRIGGER_SCROLL || is_still(scene) || scene->progress.running)
    return;
  /* Whole until it passes the window's middle, or the place it has on the unscrolled page if that
   * is higher. Gone as the last quarter of it leaves. */
  float height = scene->surroundings.size.y;
  float start = glm_min(glm_max(window_height - height, 0) / 2, top + scrolled);
  float progress = ld_saturate((start - top) / glm_max(start + 0.75f * height, 1));
  if (progress > scene->progress.value) note_crumbling(scene);
  ld_tween_set(&scene->progress, progress);
}

bool ld_scene_is_moving(const ld_scene *scene) {
  if (!scene->logo || scene->parameters.paused) return false;
  /* These go on unseen, because scripts wait for them. */
  if (scene->progress.running || scene->journey.running || scene->linger > 0) return true;
  if (is_still(scene) || scene->surroundings.visibility == LD_OFF_SCREEN) return false;
  return driver_of(scene) != LD_NOBODY || scene->focus.presence > 0 || scene->embers_aloft ||
         scene->parameters.floating || loops_progress(scene);
}

/* The middle of a ring is a hole, so the keyboard aims at the surface nearest to it. */
static vec3s heart_of(const ld_logo *logo) {
  vec3s middle = ld_box_centre(logo->bounds), heart = logo->bounds.max;
  middle.z = logo->bounds.max.z;
  float nearest = FLT_MAX;
  for (uint32_t i = 0; i < logo->vertex_count; i += 1 + logo->vertex_count / 4096) {
    vec3s position = ld_logo_vertices(logo)[i].position;
    float distance = glms_vec3_distance2(position, middle);
    if (distance < nearest) heart = position;
    nearest = glm_min(nearest, distance);
  }
  return heart;
}

static vec3s target_of(const ld_scene *scene, ld_driver driver) {
  if (driver == LD_NOBODY) return scene->focus.centre;
  mat4s model = ld_compose_model(scene, scene->time);
  if (driver == LD_HAND && scene->by_keyboard)
    return glms_mat4_mulv3(model, heart_of(scene->logo), 1);
  if (driver == LD_HAND) return ld_compose_pick(scene, scene->time, scene->pointer).point;
  bool reveal = scene->parameters.mode == LD_MODE_REVEAL;
  return ld_autoplay_target(scene->time - scene->autoplay_start, scene->logo->bounds, reveal);
}

unsigned ld_scene_advance(ld_scene *scene, float seconds) {
  if (!ld_scene_is_moving(scene)) return 0;
  if (!scene->embers_aloft && scene->focus.presence == 0) settle(scene);
  float progress_before = ld_scene_progress(scene, scene->time);
  bool reveal = scene->parameters.mode == LD_MODE_REVEAL;
  ld_driver driver = driver_of(scene);
  /* A new driver takes over from where its target is now, and not where it is a frame later. */
  if (driver != scene->focus.driver)
    ld_focus_advance(&scene->focus, driver, target_of(scene, driver), reveal, 0);
  scene->time += seconds;

  if (scene->linger > 0) {
    scene->linger -= seconds;
    if (scene->linger <= 0) ld_scene_point(scene, LD_POINTER_LEAVE, scene->pointer);
  }
  float tween_seconds = is_still(scene) ? FLT_MAX : seconds;
  unsigned events = ld_tween_advance(&scene->progress, tween_seconds) ? LD_PLAY_ENDED : 0;
  if (ld_tween_advance(&scene->journey, tween_seconds)) {
    ld_scene_show(scene, scene->next_logo, 0);
    events |= LD_JOURNEY_ENDED;
  }
  ld_focus_advance(&scene->focus, driver, target_of(scene, driver), reveal, seconds);

  ld_trail_record(&scene->trail, ld_compose_moment(scene), scene->time, seconds);
  if (scene->focus.presence > 0 || ld_scene_progress(scene, scene->time) > progress_before)
    note_crumbling(scene);
  else if (scene->time > scene->last_crumbled + LD_EMBER_LIFE) scene->embers_aloft = false;
  return events;
}
