# The WebAssembly modules: one engine for the page, and one importer for each kind of file.

# SDL's own project takes minutes to configure. These are its video, clock and events.
set(sdl_folders . atomic cpuinfo events file loadso/dlopen render stdlib thread thread/generic timer
  timer/unix video video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE .+ ${SDL_DIR}/src/\\0/*.c)
file(GLOB sdl_sources ${sdl_folders})
add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${SDL_DIR}/include)
target_compile_options(sdl PRIVATE -w "SHELL:-include '${CMAKE_CURRENT_LIST_DIR}/sdl_config.h'")

# cglm insists on being inlined, which is only bytes where no loop runs for every vertex.
foreach(layer scene effects render stage)
  target_compile_definitions(ld_${layer} PRIVATE always_inline=unused)
endforeach()

add_executable(engine src/platform/engine_exports.c src/platform/window.c)
target_link_libraries(engine PRIVATE ld_stage ld_import sdl)
target_link_options(engine PRIVATE --no-entry
  -sMINIMAL_RUNTIME=2 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sEXPORT_KEEPALIVE -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sTEXTDECODER=2 -sINITIAL_MEMORY=2MB -sSTACK_SIZE=256KB
  -lwebgl.js -lwebgl2.js -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sMEMORY_GROWTH_GEOMETRIC_CAP=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 -sSUPPORT_LONGJMP=0)

function(ld_link_javascript path)
  target_link_options(engine PRIVATE --js-library=${path})
  set_property(TARGET engine APPEND PROPERTY LINK_DEPENDS ${path})
endfunction()
ld_link_javascript(${PROJECT_SOURCE_DIR}/src/platform/engine_imports.js)

if(LD_TRIM_SDL)
  include(${CMAKE_CURRENT_LIST_DIR}/sdl_trim/trim.cmake)
else()
  file(GLOB sdl_driver ${SDL_DIR}/src/video/emscripten/*.c)
  target_sources(sdl PRIVATE ${sdl_driver})
  ld_link_javascript(${CMAKE_CURRENT_LIST_DIR}/sdl_canvas.js)
  # SDL's driver ignores SDL_GL_RETAINED_BACKING. GL_TESTING is Emscripten's name for it.
  target_link_options(engine PRIVATE -lbrowser.js -legl.js -lhtml5.js -lasync.js -sGL_TESTING)
endif()

function(ld_add_importer name)
  add_executable(${name} src/platform/importer_exports.c)
  target_link_libraries(${name} PRIVATE ld_import)
  target_compile_definitions(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sINITIAL_MEMORY=2MB -sSTACK_SIZE=512KB)
endfunction()

ld_add_importer(gltf LD_IMPORTER=ld_import_gltf)
ld_add_importer(obj LD_IMPORTER=ld_import_obj)
ld_add_importer(stl LD_IMPORTER=ld_import_stl)
ld_add_importer(picture)

# table.json, for the TypeScript. It is printed by a program for the same target, so that the layouts
# are the engine's own.
add_executable(print_table tools/print_table.c)
target_link_libraries(print_table PRIVATE ld_scene)
target_link_options(print_table PRIVATE -O1) # At -O0 it would first compile a debug libc.
set_target_properties(print_table PROPERTIES SUFFIX .cjs)
add_custom_command(OUTPUT table.json COMMAND print_table > table.json DEPENDS print_table)
add_custom_target(table ALL DEPENDS table.json)

# For the notices.
file(GENERATE OUTPUT sources.json CONTENT "{\"sdl\": \"${SDL_DIR}\", \"cglm\": \"${CGLM_DIR}\",
  \"meshoptimizer\": \"${MESHOPTIMIZER_DIR}\", \"emscripten\": \"${EMSCRIPTEN_ROOT_PATH}\"}")
