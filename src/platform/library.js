// Emscripten library: the calls of shell.h, and lean stand-ins for parts of Emscripten's own.
addToLibrary({
  ld_shell_present: (stage, width, height, left, bottom, right, top) =>
    Module['present'](stage, width, height, left, bottom, right, top),
  ld_shell_notify: (stage, events) => Module['notify'](stage, events),

  // EGL wants only a canvas from this object, which otherwise adds listeners to the document.
  $Browser__deps: [],
  $Browser__postset: '',
  $Browser: {
    moduleContextCreatedCallbacks: [],
    getCanvas: () => Module['canvas'],
  },

  // SDL looks for "#canvas" in the document. Ours is in no document, and CSS never sizes it for SDL.
  emscripten_set_canvas_element_size__deps: [],
  emscripten_set_canvas_element_size: (_selector, width, height) => {
    Object.assign(Module['canvas'], { width, height });
  },
  emscripten_get_element_css_size__deps: [],
  emscripten_get_element_css_size: (_selector, width, height) => {
    HEAPF64[width >> 3] = HEAPF64[height >> 3] = 1;
  },
  emscripten_get_screen_size: (width, height) => {
    HEAP32[width >> 2] = screen.width;
    HEAP32[height >> 2] = screen.height;
  },

  // SDL links these, but has no reason to call them for a window like ours.
  ...Object.fromEntries(
    [
      'emscripten_request_fullscreen_strategy',
      'emscripten_exit_fullscreen',
      'emscripten_set_element_css_size',
      'emscripten_set_window_title',
      'emscripten_sleep',
      'eglSwapInterval',
      'eglQueryString',
      'eglSwapBuffers',
    ].flatMap((name) => [
      [name, () => 0],
      [`${name}__deps`, []],
    ]),
  ),
});
