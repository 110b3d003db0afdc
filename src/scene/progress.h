/* What moves a scene's progress: a seek, a play or its trigger. */
#pragma once

#include "scene/scene.h"

/* As the ld_stage functions of the same names. */
void ld_scene_seek(ld_scene *scene, float progress);
void ld_scene_play(ld_scene *scene, float to, float seconds, ld_easing easing);
void ld_scene_scroll(ld_scene *scene, float top, float window_height, float scrolled,
                     float section_height);

/* The rest are for timeline.c. Each does nothing for a trigger that it does not concern. */
void ld_progress_arm(ld_scene *scene); /* Starts the trigger afresh. */
void ld_progress_follow_hover(ld_scene *scene);
void ld_progress_form_on_arrival(ld_scene *scene);
void ld_progress_burst(ld_scene *scene, vec2s origin);
void ld_progress_jump(ld_scene *scene, float progress);
void ld_progress_advance(ld_scene *scene, float seconds);

/* Something has been cut just now, so there may be dust for a while. */
void ld_note_crumbling(ld_scene *scene);

/* Drops the history, so that a jump in the state emits no embers. */
void ld_settle(ld_scene *scene);
