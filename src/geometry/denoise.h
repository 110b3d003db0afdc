/* Clears what grain and lossy compression have left on a picture's card. */
#pragma once

#include <stdint.h>

/* `strength` is how much each cell stands out from the card, or 0 up to `noise` and along the
 * border. */
void ld_denoise(uint8_t *strength, int width, int height, int noise);
