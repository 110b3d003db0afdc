/* CUT(type, name, parameters): a function of SDL that becomes a trap. */
/* clang-format off */

/* The engine starts SDL once, by SDL_VideoInit, and lasts as long as the page. */
CUT(int, SDL_Init, (Uint32 flags))
CUT(void, SDL_QuitSubSystem, (Uint32 flags))
CUT(void, SDL_VideoQuit, (void))
CUT(void, SDL_KeyboardQuit, (void))
CUT(void, SDL_MouseQuit, (void))
CUT(void, SDL_TouchQuit, (void))
CUT(void, SDL_DestroyWindow, (SDL_Window *window))
CUT(int, SDL_SendQuit, (void))

/* Its window is hidden, and has no display modes. */
CUT(void, SDL_GL_SwapWindow, (SDL_Window *window))
CUT(int, SDL_GetWindowDisplayMode, (SDL_Window *window, SDL_DisplayMode *mode))
CUT(void, SDL_qsort, (void *base, size_t count, size_t size, int (*compare)(const void *, const void *)))

/* The driver has no mouse or touch of its own. */
CUT(void, SDL_WarpMouseInWindow, (SDL_Window *window, int x, int y))
CUT(int, SDL_AddTouch, (SDL_TouchID id, SDL_TouchDeviceType type, const char *name))
CUT(void, SDL_DelTouch, (SDL_TouchID id))

/* No hint is set that asks for a log or has a number to read, and there is one thread. */
CUT(void, SDL_Log, (const char *format, ...))
CUT(int, SDL_snprintf, (char *text, size_t size, const char *format, ...))
CUT(double, SDL_atof, (const char *text))
CUT(int, SDL_atoi, (const char *text))
CUT(void, SDL_Delay, (Uint32 milliseconds))
