/* Included before each of SDL's files: it keeps the window, the context, the clock and the queue.
 */
#pragma once

#define SDL_LEAN_AND_MEAN 1
#include <SDL_config.h>

#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_VIDEO_DRIVER_DUMMY
#undef SDL_VIDEO_RENDER_OGL_ES2

/* Without this, SDL's clock is the date, which is coarse and can jump. */
#define HAVE_CLOCK_GETTIME 1

#define SDL_AUDIO_DISABLED 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
