/* Included before each of SDL's files, so that cuts.c wins over their definitions. */
#pragma once

#define WEAK(pragma) _Pragma(#pragma)
#define CUT(type, name, parameters) WEAK(weak name)
#include "cuts.h"

#pragma weak SDL_KeyboardInit
#pragma weak SDL_MousePreInit
#pragma weak SDL_SendWindowEvent
#pragma weak SDL_EventState
#pragma weak SDL_GetDisplayForWindow
#pragma weak SDL_GetWindowDisplayIndex
#pragma weak SDL_GetDisplayBounds
#pragma weak SDL_TLSCreate
#pragma weak SDL_TLSSet
#pragma weak SDL_SetHint
#pragma weak SDL_GetHint
#pragma weak SDL_AddHintCallback
#pragma weak SDL_DelHintCallback
#pragma weak SDL_SetError
#pragma weak SDL_GetError
#pragma weak SDL_ClearError

/* What SDL could tell of is a mistake in calling it, or no memory. Only the driver's errors keep
 * their words. */
#ifndef LD_DEFINES_SET_ERROR
#include <SDL_error.h>
#define SDL_SetError(...) SDL_SetError("SDL has failed")
#endif
