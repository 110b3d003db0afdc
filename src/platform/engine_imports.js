// An Emscripten library: the calls from the engine to the page.
addToLibrary({
  ld_shell_begin: (stage) => Module['begin'](stage),
  ld_shell_present: (...frame) => Module['present'](...frame),
});
