// An Emscripten library: the calls from the engine to the page.
addToLibrary({
  ld_shell_begin: (stage) => Module['begin'](stage),
  ld_shell_present: (...frame) => Module['present'](...frame),
  ld_shell_is_linked__deps: ['$GL'],
  ld_shell_is_linked: (program) => Module['isLinked'](GL.programs[program]),
  ld_shell_fetch_shader: (name, source) => Module['fetchShader'](name, source),
});
