// An Emscripten library: the page's half of driver.c.
addToLibrary({
  canvas_create_context__deps: ['$GL'],
  canvas_create_context: (alpha, depth, antialias, preserveDrawingBuffer) => {
    const options = { alpha, depth, antialias, preserveDrawingBuffer, majorVersion: 2 };
    const context = GL.createContext(Module['canvas'], options);
    GL.makeContextCurrent(context);
    return context;
  },
  // SDL sets no alarm, but Emscripten's timer would keep all of libc's signals in the module.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
  // It asks only for the monotonic clock.
  clock_time_get__deps: [],
  clock_time_get__i53abi: false,
  clock_time_get: (_clock, _precision, result) => {
    HEAP64[result >> 3] = BigInt(Math.round(1e6 * performance.now()));
    return 0;
  },
  canvas_resize: (width, height) => {
    Object.assign(Module['canvas'], { width, height });
  },
});
