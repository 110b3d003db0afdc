// An Emscripten library: the page's half of driver.c.
addToLibrary({
  canvas_create_context__deps: ['$GL'],
  canvas_create_context: (alpha, depth, antialias, preserveDrawingBuffer) => {
    GLctx = Module['canvas'].getContext('webgl2', {
      alpha,
      depth,
      antialias,
      preserveDrawingBuffer,
    });
    return GLctx ? 1 : 0;
  },
  canvas_resize: (width, height) => {
    Object.assign(Module['canvas'], { width, height });
  },
});

// There is one context, so Emscripten need keep no list of them.
const { $GL } = LibraryManager.library;
for (const name of Object.keys($GL)) if (/context|offscreen|cache/i.test(name)) delete $GL[name];
