/* The two calls from C to the page. library.js passes them to web/engine/engine.ts. */
#pragma once

typedef struct ld_stage ld_stage;

/* A frame of `width` by `height` lies at the window's bottom left, and is new within the rectangle.
 */
void ld_shell_present(const ld_stage *stage, int width, int height, int left, int bottom, int right,
                      int top);

/* `events` are ld_scene_event flags. */
void ld_shell_notify(const ld_stage *stage, unsigned events);
