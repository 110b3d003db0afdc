/* Runs a list of passes, in the bottom left of the default framebuffer. It opens no window, keeps
 * no time, and knows no effect. */
#pragma once

#include "render/assets.h"
#include "scene/frame.h"
#include "scene/pass.h"

/* Returns false after an error. */
bool ld_renderer_draw(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                      ld_assets *assets, ld_error *error);

/* How far the programs of some passes are from drawing without a wait. */
typedef enum { LD_FETCHING, LD_LINKING, LD_UNCHECKED, LD_UNTRIED, LD_READY } ld_readiness;

/* Starts to fetch and compile them all, and gives the least. Look at `error` afterwards. */
ld_readiness ld_renderer_compile(ld_renderer *renderer, const ld_frame *frame,
                                 const ld_passes *passes, ld_error *error);

/* Takes one of them a step on from LD_UNCHECKED or LD_UNTRIED, and changes no pixel. */
bool ld_renderer_advance(ld_renderer *renderer, const ld_frame *frame, const ld_passes *passes,
                         ld_readiness from, ld_assets *assets, ld_error *error);

/* What it holds for the stages that share it. */
typedef struct {
  const void *keeps; /* Whose surface it resolved last. Any drawing resets this. */
  int tier;          /* That of the last stage to learn something of the device. */
} ld_renderer_memory;

ld_renderer_memory *ld_renderer_memory_of(ld_renderer *renderer);
