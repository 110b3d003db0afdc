#include "scene/focus.h"

#include "scene/waves.h"

/* Rates, for each second. */
static const float FOLLOW_REVEAL = 1.83f, FOLLOW_DISSOLVE = 11;
static const float GROW = 1 / 0.4f, HEAL = 1 / LD_HEAL, RELOCATE = 1 / 0.12f;
/* A pointer that comes back this near carries on with the same hole. */
static const float SAME_PLACE = 0.4f;

void ld_focus_advance(ld_focus *focus, ld_driver driver, vec3s target, ld_manner manner,
                      float seconds) {
  bool new_driver = driver != focus->driver;
  focus->driver = driver;
  if (driver == LD_DRIVER_NONE) {
    focus->strength = glm_max(focus->strength - HEAL * seconds, 0);
    return;
  }
  bool reveal = manner == LD_MANNER_REVEAL;
  if (manner == LD_MANNER_EAGER && driver == LD_DRIVER_POINTER) {
    float strength = new_driver ? 0 : focus->strength + seconds / LD_EAGER_GROWTH;
    *focus = (ld_focus){.centre = target, .strength = glm_min(strength, 1), .driver = driver};
    return;
  }
  if (new_driver)
    focus->relocating = driver == LD_DRIVER_POINTER && !reveal &&
                        glms_vec3_distance(focus->centre, target) > SAME_PLACE;
  if (focus->relocating) {
    float closing = focus->strength / RELOCATE;
    focus->strength = glm_max(focus->strength - RELOCATE * seconds, 0);
    if (focus->strength > 0) return;
    seconds = glm_max(seconds - closing, 0);
    focus->relocating = false;
  }
  if (focus->strength == 0) focus->centre = target;

  /* Autoplay's target moves all the time. Chasing it would trail by an amount that depends on the
   * frame rate, so only the lag that it started with decays. */
  if (driver == LD_DRIVER_POINTER || new_driver || focus->strength == 0)
    focus->lag = glms_vec3_sub(focus->centre, target);
  float follow = reveal || driver == LD_DRIVER_AUTOPLAY ? FOLLOW_REVEAL : FOLLOW_DISSOLVE;
  focus->lag = glms_vec3_scale(focus->lag, expf(-follow * seconds));
  focus->centre = glms_vec3_add(target, focus->lag);
  focus->strength = glm_min(focus->strength + GROW * seconds, 1);
}

float ld_focus_radius(float strength, float radius, float at_rest) {
  float left = 1 - strength;
  return radius + (at_rest - radius) * left * left;
}

vec3s ld_autoplay_target(double time, ld_box bounds, bool reveal) {
  if (reveal) {
    float s = ld_sin(0.4 * time - GLM_PI_2);
    return ld_vec3(4.7f * (0.7f * s * s * s + 0.3f * s), ld_cos(0.16756 * time), 0);
  }
  /* Half as quick again, as a hole that crawls looks stuck. */
  float s = ld_sin(0.6 * time - GLM_PI_2);
  vec3s centre = ld_box_centre(bounds), size = ld_box_size(bounds);
  return ld_vec3(centre.x + 0.45f * size.x * (0.3f * s * s * s + 0.7f * s),
                 centre.y + 0.25f * size.y * ld_cos(0.25134 * time), centre.z);
}
