#include "scene/scene.h"

#include "scene/waves.h"

/* The loop's seconds, and the shares of it at which the logo starts to burn and to form. */
static const float LOOP = 7, BURN_START = 0.04f, BURN = 0.45f, FORM_START = 0.62f, FORM = 0.25f;

bool ld_scene_loops(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  return p->autoplay && p->mode == LD_MODE_PROGRESS && p->trigger == LD_TRIGGER_MANUAL &&
         !scene->progress.running && !scene->placement.reduced_motion;
}

float ld_scene_progress(const ld_scene *scene, double time) {
  if (!ld_scene_loops(scene)) return scene->progress.value;
  float phase = ld_wrap_time(time - scene->autoplay_start, LOOP) / LOOP;
  return ld_saturate((phase - BURN_START) / BURN) - ld_saturate((phase - FORM_START) / FORM);
}

float ld_scene_morph(const ld_scene *scene, double time) {
  if (!scene->next_logo) return 0;
  return scene->transition.running ? scene->transition.value : ld_scene_progress(scene, time);
}

float ld_scene_burn(const ld_scene *scene, double time) {
  return scene->next_logo ? 0 : ld_scene_progress(scene, time);
}

float ld_loop_time_of(float progress) { return (BURN_START + BURN * progress) * LOOP; }
