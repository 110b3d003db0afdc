#include "platform/loop.h"

#include "platform/window.h"

#include <SDL.h>
#include <emscripten/html5.h>

static LD_LIST(ld_stage *) stages;
static bool frame_requested, context_lost;

static double now(void) {
  return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void rouse(ld_stage *stage, double time) {
  if (!ld_scene_is_moving(&stage->scene)) stage->last_tick = time;
}

/* Pointers travel as SDL's touches, whose places are fractions of the surface and not whole pixels.
 * The stage's place in the list stands for the device, and the action for the finger. */
static void deliver_events(double time) {
  SDL_Event event;
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
    if (event.type != SDL_FINGERMOTION) continue;
    ld_stage *stage = stages.items[event.tfinger.touchId];
    rouse(stage, time);
    ld_scene_point(&stage->scene, (ld_pointer_action)event.tfinger.fingerId,
                   (vec2s){{event.tfinger.x, event.tfinger.y}});
  }
}

static void request_frame(void);

static bool tick(double browser_time, void *user) {
  (void)browser_time, (void)user;
  frame_requested = false;
  double time = now();
  deliver_events(time);
  for (uint32_t i = 0; i < stages.count; i++) {
    ld_stage *stage = stages.items[i];
    unsigned events = ld_stage_advance(stage, (float)(time - stage->last_tick));
    stage->last_tick = time;
    if (!context_lost && ld_stage_needs_paint(stage)) ld_stage_paint(stage);
    if (events || stage->scene.next_logo) ld_shell_notify(stage, events);
    if (ld_scene_is_moving(&stage->scene)) request_frame();
  }
  return false;
}

static void request_frame(void) {
  if (!frame_requested) emscripten_request_animation_frame(tick, NULL);
  frame_requested = true;
}

static uint32_t place_of(const ld_stage *stage) {
  uint32_t place = 0;
  while (stages.items[place] != stage) place++;
  return place;
}

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers. */
void ld_loop_add(ld_stage *stage) { LD_PUSH(stages, stage); }

void ld_loop_remove(ld_stage *stage) {
  deliver_events(now()); /* Before their addresses change. */
  uint32_t place = place_of(stage);
  stages.items[place] = stages.items[--stages.count];
}

void ld_loop_wake(ld_stage *stage) {
  rouse(stage, now());
  request_frame();
}

void ld_loop_post_pointer(ld_stage *stage, ld_pointer_action action, vec2s place) {
  SDL_Event event = {.tfinger = {.type = SDL_FINGERMOTION,
                                 .touchId = place_of(stage),
                                 .fingerId = action,
                                 .x = place.x,
                                 .y = place.y}};
  SDL_PushEvent(&event);
  request_frame();
}

void ld_loop_set_context_lost(bool lost) {
  context_lost = lost;
  if (!lost) {
    request_frame();
    return;
  }
  for (uint32_t i = 0; i < stages.count; i++) ld_stage_unload(stages.items[i]);
  ld_renderer_destroy(ld_window_renderer());
}

bool ld_loop_can_draw(void) { return !context_lost; }
