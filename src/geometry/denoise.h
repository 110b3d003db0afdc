/* Clears what noise and lossy compression have left on a picture's backdrop. */
#pragma once

#include <stdint.h>

/* `strength` is how much each cell stands out from the backdrop, or 0 up to `noise` and along the
 * border. */
void ld_denoise(uint8_t *strength, int width, int height, int noise);
