// An Emscripten library: the one call from the engine to the page.
addToLibrary({
  ld_shell_present: (...frame) => Module['present'](...frame),
});
