/* The page's one SDL window and GL context, with the renderer that draws into it. */
#pragma once

#include "render/renderer.h"

bool ld_window_open(void);

/* Makes room for a frame at the bottom left. With `exactly` the window takes the frame's size, so
 * that the page can show it as it is. Returns whether it was resized, which clears it. */
bool ld_window_fit(int width, int height, bool exactly);

ld_renderer *ld_window_renderer(void);
