#include "scene/video.h"

#include "scene/camera.h"
#include "scene/compose.h"
#include "scene/conditions.h"
#include "scene/motion.h"

/* Seconds: a shorter video runs faster than life, and dust is given this long past its own. */
static const float SHORTEST_STROKE = 2.2f, SPARE = 0.1f;

/* How far from the middle the pointer must be to leave the logo alone. */
static float clearance_of(const ld_scene *scene) {
  ld_layout layout = ld_layout_of(scene, 0);
  ld_frame frame = ld_compose(scene, &(ld_pose){.has_centre = true}, &layout, 1, 1);
  float reach = ld_pointer_reach(&frame, frame.uniforms.balls[0].w);
  float edge = ld_silhouette(scene->logo, &scene->parameters).x;
  return glm_max(edge + reach + frame.uniforms.look.offset_distance,
                 scene->parameters.follow ? ld_leaning_reach(scene->logo) : 0);
}

/* Seconds for which the pointer leaves a mark. */
static float settling_of(const ld_scene *scene) {
  const ld_parameters *p = &scene->parameters;
  if (p->view != LD_VIEW_FINAL) return 0;
  return glm_max(scene->extent.settling > 0 ? scene->extent.settling + SPARE : 0,
                 p->trail > 0 ? p->trail + LD_HEAL : 0);
}

/* The pointer crosses the logo, and the video lasts until all has settled behind it. */
static ld_pose stroke(const ld_scene *scene, float seconds, float time) {
  float settling = settling_of(scene);
  float hurry = glm_max((SHORTEST_STROKE + settling) / seconds, 1), start = -clearance_of(scene);
  float speed = -2 * start / (seconds * hurry - settling);
  return (ld_pose){.time = time * hurry,
                   .centre = {start + speed * time * hurry},
                   .has_centre = true,
                   .velocity = {speed},
                   .has_progress = true};
}

static ld_pose burn(const ld_scene *scene, ld_video video, float time) {
  float share = time / video.seconds;
  float done = video.loops ? glm_percentc(0.05f, 0.45f, share) - glm_percentc(0.55f, 0.95f, share)
                           : glm_percentc(0.1f, 0.9f, share);
  bool forms = scene->parameters.trigger == LD_TRIGGER_VISIBLE;
  return (ld_pose){.time = time, .progress = forms ? 1 - done : done, .has_progress = true};
}

ld_pose ld_video_pose(const ld_scene *scene, const ld_pose *pose) {
  return burning(scene->parameters, (ld_traits){0})
             ? burn(scene, pose->video, (float)pose->time)
             : stroke(scene, pose->video.seconds, (float)pose->time);
}
