// An Emscripten library: the calls from the engine to the page, and smaller versions of some of its own.
addToLibrary({
  ld_shell_begin: (stage) => Module['begin'](stage),
  ld_shell_present: (...frame) => Module['present'](...frame),

  // Nothing sets an alarm, but Emscripten's timer would keep all of libc's signals in the module.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,

  // SDL asks only for the monotonic clock.
  clock_time_get__deps: [],
  clock_time_get__i53abi: false,
  clock_time_get: (_clock, _precision, result) => {
    HEAP64[result >> 3] = BigInt(Math.round(1e6 * performance.now()));
    return 0;
  },

  $stringToUTF8__deps: [],
  $stringToUTF8: (text, to, size) => {
    const { written } = new TextEncoder().encodeInto(text, HEAPU8.subarray(to, to + size - 1));
    HEAPU8[to + written] = 0;
    return written;
  },

  // We upload only bytes and floats, from memory, set no arrays of uniforms, and
  // ask of a program only whether it has linked.
  glTexImage2D: (target, level, kept, width, height, border, format, type, pixels) =>
    GLctx.texImage2D(
      target,
      level,
      kept,
      width,
      height,
      border,
      format,
      type,
      ...(!pixels ? [null] : type === GLctx.FLOAT ? [HEAPF32, pixels >> 2] : [HEAPU8, pixels]),
    ),
  glTexImage3D: (target, level, kept, width, height, depth, border, format, type, pixels) =>
    GLctx.texImage3D(
      target,
      level,
      kept,
      width,
      height,
      depth,
      border,
      format,
      type,
      HEAPU8,
      pixels,
    ),
  glBindBuffer: (target, id) => GLctx.bindBuffer(target, GL.buffers[id]),
  glCreateProgram: () => {
    const id = GL.getNewId(GL.programs);
    GL.programs[id] = GLctx.createProgram();
    return id;
  },
  glInvalidateSubFramebuffer__deps: [],
  glInvalidateSubFramebuffer: (target, count, list, ...area) =>
    GLctx.invalidateSubFramebuffer(
      target,
      [...HEAP32.subarray(list >> 2, (list >> 2) + count)],
      ...area,
    ),
  glLinkProgram: (id) => GLctx.linkProgram(GL.programs[id]),
  glGetUniformLocation__deps: ['$UTF8ToString'],
  glGetUniformLocation: (id, name) => {
    const program = GL.programs[id];
    program.locations ??= [];
    return program.locations.push(GLctx.getUniformLocation(program, UTF8ToString(name))) - 1;
  },
  glUniform1i: (at, value) => GLctx.uniform1i(GLctx.currentProgram.locations[at], value),
  glUniform4f: (at, x, y, z, w) => GLctx.uniform4f(GLctx.currentProgram.locations[at], x, y, z, w),
  glGetProgramiv: (program, name, result) => {
    HEAP32[result >> 2] = GLctx.getProgramParameter(GL.programs[program], name);
  },
});
