// An Emscripten library: the page's half of driver.c.
addToLibrary({
  canvas_create_context__deps: ['$GL'],
  canvas_create_context: (alpha, depth, antialias, preserveDrawingBuffer) => {
    const attributes = { majorVersion: 2, alpha, depth, antialias, preserveDrawingBuffer };
    const handle = GL.createContext(Module['canvas'], attributes);
    GL.makeContextCurrent(handle);
    return handle;
  },
  canvas_resize: (width, height) => {
    Object.assign(Module['canvas'], { width, height });
  },
});
