/* The animation loop, for all stages together. It runs only while one of them has something to do.
 */
#pragma once

#include "platform/stage.h"

void ld_loop_add(ld_stage *stage);
void ld_loop_remove(ld_stage *stage);

/* Call before any change to a stage: its clock then starts from now if it was at rest. */
void ld_loop_wake(ld_stage *stage);

/* Queues a pointer event, which the stage gets on the next frame. */
void ld_loop_post_pointer(ld_stage *stage, ld_pointer_action action, vec2s place);

/* While the context is lost nothing is drawn, and afterwards everything is. */
void ld_loop_set_context_lost(bool lost);
bool ld_loop_can_draw(void);
