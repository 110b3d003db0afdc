// An Emscripten library for SDL's own driver, which looks for "#canvas" in the document. Ours is in none.
addToLibrary({
  $specialHTMLTargets__postset: "specialHTMLTargets['#canvas'] = Module['canvas'];",
});
