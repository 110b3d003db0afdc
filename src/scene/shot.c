#include "scene/shot.h"

#include "scene/compose.h"
#include "scene/video.h"

/* Whatever drives the progress lets go of it, and a logo that forms on view has yet to. */
static void hold_progress(ld_scene *scene, float progress) {
  ld_tween_set(&scene->progress, progress);
  scene->parameters.autoplay = scene->transition.running = false;
  scene->formed = progress == 0;
  if (!scene->has_origin) scene->origin = glms_vec2(ld_box_centre(scene->logo->bounds));
}

ld_shot ld_shot_of(const ld_scene *scene, const ld_pose *pose) {
  ld_shot shot = {*scene, pose ? *pose : (ld_pose){.time = scene->time}, pose != NULL};
  if (shot.pose.video.seconds > 0) {
    shot.scene.placement.reduced_motion = false;
    /* A sway takes 25 seconds to come round. */
    if (shot.pose.video.loops) shot.scene.parameters.float_ = false;
    shot.pose = ld_video_pose(&shot.scene, &shot.pose);
  }
  if (shot.pose.has_progress) hold_progress(&shot.scene, shot.pose.progress);
  return shot;
}

static const ld_pose *pose_of(const ld_shot *shot) { return shot->posed ? &shot->pose : NULL; }

ld_frame ld_shot_frame(const ld_shot *shot, const ld_layout *layout, int width, int height) {
  return ld_compose(&shot->scene, pose_of(shot), layout, width, height);
}

ld_hit ld_shot_pick(const ld_shot *shot, vec2s place) {
  return ld_compose_pick(&shot->scene, pose_of(shot), place);
}

ld_layout ld_shot_layout(const ld_shot *shot) {
  ld_layout layout = ld_layout_of(&shot->scene, shot->pose.time);
  bool rests = shot->scene.parameters.given.bleed && !shot->posed &&
               ld_shot_frame(shot, &layout, 1, 1).whole;
  return rests ? ld_layout_at_rest(&shot->scene) : layout;
}
