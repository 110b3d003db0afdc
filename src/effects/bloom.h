/* Where the bloom ends up, for the effect that shows it. */
#pragma once

#include "effects/effect.h"

/* It has been drawn only if the frame has any. */
ld_target ld_bloom_target(const ld_frame *frame);
