/* Included before each of SDL's files, in place of its configure step: the subsystems to build. */
#pragma once

#define _GNU_SOURCE /* NOLINT: as SDL_internal.h does, but before any system header. */
#define SDL_LEAN_AND_MEAN 1
#include <SDL_config.h>

#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_VIDEO_DRIVER_DUMMY
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_AUDIO_DISABLED 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

/* A page has no signals, no environment and no terminal. */
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef HAVE_GETENV
#undef HAVE_SETENV
#undef HAVE_PUTENV
#undef HAVE_UNSETENV

/* Emscripten names this clock but refuses it, and SDL would fall back on the date, which can jump.
 */
#include <time.h>
#undef CLOCK_MONOTONIC_RAW
