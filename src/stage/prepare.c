/* Compiles ahead, from the same passes that will be drawn, so that no frame waits for a shader. */
#include "effects/effect.h"
#include "scene/conditions.h"
#include "stage/stage.h"

static void list_passes(const ld_frame *frame, ld_passes *passes) {
  ld_plan plan = ld_plan_frame(&(ld_canvas){0}, frame);
  ld_effects_draw(frame, &plan, passes);
}

/* The least of its layers'. `behind` becomes a layer that has it, if that is below `least`. */
static ld_readiness readiness_of(ld_renderer *renderer, ld_frame layer, ld_readiness least,
                                 ld_frame *behind, ld_error *error) {
  do {
    ld_passes passes;
    list_passes(&layer, &passes);
    ld_readiness readiness = ld_renderer_compile(renderer, &layer, &passes, error);
    if (readiness < least) least = readiness, *behind = layer;
  } while (ld_frame_next_layer(&layer));
  return least;
}

ld_readiness ld_frame_readiness(ld_renderer *renderer, const ld_frame *frame, ld_error *error) {
  ld_frame behind;
  return readiness_of(renderer, *frame, LD_READY, &behind, error);
}

static bool has_failed(ld_stage *stage) {
  if (stage->error.code != LD_OK) ld_scene_raise(&stage->scene, LD_EVENT_FAILED);
  return stage->error.code != LD_OK;
}

/* A script may also burn or morph a logo that has no trigger. */
static bool was_foreseen(const ld_stage *stage) {
  const ld_scene *scene = &stage->scene;
  bool burns = scene->progress.value > 0 ||
               (stage->posed && (stage->pose.progress > 0 || stage->pose.video.seconds > 0));
  bool is_pointed = stage->posed && stage->pose.has_centre;
  return stage->prepared && !scene->transition.running &&
         (!burns || burning(scene->parameters, (ld_traits){0})) &&
         (!is_pointed || a_pointer(scene->parameters, (ld_traits){0}));
}

bool ld_stage_must_wait(ld_stage *stage, ld_renderer *renderer) {
  int width, height;
  if (was_foreseen(stage) || !ld_stage_frame_size(stage, &width, &height)) return false;
  ld_frame frame = ld_stage_next_frame(stage, width, height);
  ld_readiness readiness = ld_frame_readiness(renderer, &frame, &stage->error);
  /* A pose is asked for now, and a logo at rest has nothing on show in its place. */
  return has_failed(stage) || readiness == LD_FETCHING ||
         (readiness == LD_LINKING && !frame.posed && !frame.whole);
}

enum { PROGRESSES = 3, POSES = 2 * PROGRESSES };

/* One of the kinds of frame that its mode and its trigger will bring, if they will. */
static bool foresee(const ld_stage *stage, int index, ld_frame *frame) {
  static const float PROGRESS[PROGRESSES] = {0, 0.25f,
                                             0.75f}; /* A morph has another logo by the last. */
  const ld_parameters *p = &stage->scene.parameters;
  const ld_pose pose = {.has_centre = index >= PROGRESSES,
                        .progress = PROGRESS[index % PROGRESSES],
                        .has_progress = true};
  if ((pose.has_centre && !a_pointer(*p, (ld_traits){0})) ||
      (pose.progress > 0 && !burning(*p, (ld_traits){0})))
    return false;
  int width, height;
  ld_shot shot = ld_shot_of(&stage->scene, &pose);
  shot.scene.forming |= p->progress == 1 && p->trigger == LD_TRIGGER_MANUAL;
  ld_layout layout = ld_shot_layout(&shot);
  if (!ld_stage_frame_size(stage, &width, &height)) return false;
  *frame = ld_shot_frame(&shot, &layout, width, height);
  return true;
}

bool ld_stage_prepare(ld_stage *stage, ld_renderer *renderer) {
  const ld_scene *scene = &stage->scene;
  /* Under reduced motion, content is left alone. */
  if (stage->prepared || !scene->logo ||
      (scene->placement.reduced_motion && scene->placement.underlay))
    return false;
  ld_readiness least = LD_READY;
  ld_frame frame, behind;
  for (int i = 0; i < POSES; i++)
    if (foresee(stage, i, &frame))
      least = readiness_of(renderer, frame, least, &behind, &stage->error);
  /* Checking asks the GPU, and so goes before any trying, which keeps it busy. */
  if (least == LD_UNCHECKED || least == LD_UNTRIED) {
    ld_passes passes;
    list_passes(&behind, &passes);
    ld_renderer_advance(renderer, &behind, &passes, least, &stage->assets, &stage->error);
  }
  stage->prepared = least == LD_READY || has_failed(stage);
  /* Content at rest keeps nothing on the GPU. */
  if (stage->prepared && ld_stage_is_blank(stage)) ld_assets_unload(&stage->assets);
  return !stage->prepared;
}
