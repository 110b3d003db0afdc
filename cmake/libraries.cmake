# The pinned libraries. Each hash is that of Debian's original tarball.
ld_fetch(CGLM FOLDER cglm-0.9.6
  DEBIAN cglm SHA256 be5e7d384561eb0fca59724a92b7fb44bf03e588a7eae5123a7d796002928184
  GIT https://github.com/recp/cglm.git COMMIT 144d1e7c29b3b0c6dede7917a0476cc95248559c)

# The reading half of gltfpack: its decoder of compressed glTF, with the cgltf 1.14 and fast_obj 1.3
# that are released with it. Debian has no other cgltf.
ld_fetch(MESHOPTIMIZER FOLDER meshoptimizer-0.22
  DEBIAN meshoptimizer SHA256 eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470
  GIT https://github.com/zeux/meshoptimizer.git COMMIT 4affad044571506a5724c9a6f15424f43e86f731)

if(EMSCRIPTEN)
  ld_fetch(SDL FOLDER SDL-2.32.4
    DEBIAN libsdl2 SHA256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
    GIT https://github.com/libsdl-org/SDL.git COMMIT 2359383fc187386204c3bb22de89655a494cd128)
elseif(LD_VIEWER)
  set(decoders indexcodec.cpp vertexcodec.cpp vertexfilter.cpp)
  list(TRANSFORM decoders PREPEND ${MESHOPTIMIZER_DIR}/src/)
  add_library(meshoptimizer STATIC ${decoders})
  target_include_directories(meshoptimizer SYSTEM PUBLIC ${MESHOPTIMIZER_DIR}/src)
endif()
