# The WebAssembly modules: one engine for the page, and one importer for each kind of file.

# SDL's own project takes minutes to configure, and builds much that we replace in sdl_unused.c.
set(sdl_sources
  atomic/SDL_atomic.c atomic/SDL_spinlock.c events/SDL_events.c
  events/SDL_windowevents.c stdlib/SDL_malloc.c stdlib/SDL_stdlib.c stdlib/SDL_string.c
  thread/generic/SDL_sysmutex.c timer/SDL_timer.c timer/unix/SDL_systimer.c
  video/SDL_egl.c video/SDL_rect.c video/SDL_video.c video/emscripten/SDL_emscriptenopengles.c
  video/emscripten/SDL_emscriptenvideo.c)
list(TRANSFORM sdl_sources PREPEND ${SDL_DIR}/src/)
add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${SDL_DIR}/include ${SDL_DIR}/src)
target_compile_options(sdl PRIVATE -w -include ${CMAKE_CURRENT_LIST_DIR}/sdl_config.h)

# Their loops run for every vertex or pixel, and are worth their bytes.
set_source_files_properties(
  src/scene/triage.c src/geometry/mesh.c src/geometry/matte.c src/geometry/bvh.c
  src/geometry/directions.c src/geometry/raycast.c src/geometry/backdrop.c
  PROPERTIES COMPILE_OPTIONS -O2)

add_executable(engine src/platform/engine_exports.c src/platform/loop.c src/platform/stage.c
  src/platform/window.c src/platform/sdl_unused.c)
target_link_libraries(engine PRIVATE render sdl)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/library.js)
target_link_options(engine PRIVATE
  -legl.js -lhtml5.js --js-library=${CMAKE_CURRENT_LIST_DIR}/library.js
  -sMINIMAL_RUNTIME=2 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sEXPORT_KEEPALIVE -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sTEXTDECODER=2 -sINITIAL_MEMORY=2MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 -sSUPPORT_LONGJMP=0)

function(add_importer name)
  add_executable(${name} src/platform/importer_exports.c)
  target_link_libraries(${name} PRIVATE import)
  target_compile_definitions(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  # The undefined symbols are those of import/host.h.
  target_link_options(${name} PRIVATE -sSTANDALONE_WASM -sERROR_ON_UNDEFINED_SYMBOLS=0
    -Wno-js-compiler -sINITIAL_MEMORY=2MB -sSTACK_SIZE=512KB)
endfunction()

add_importer(gltf LD_READER=ld_read_gltf)
add_importer(obj LD_READER=ld_read_obj)
add_importer(stl LD_READER=ld_read_stl)
add_importer(picture)
