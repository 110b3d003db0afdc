# cmake -B build/native          builds the library, the viewer and the tests.
# emcmake cmake -B build/wasm    builds the WebAssembly modules.
cmake_minimum_required(VERSION 3.21)
if(CMAKE_HOST_WIN32)
  message(FATAL_ERROR "logo-dissolve does not build on Windows itself. Build it in WSL: wsl --install")
endif()
project(logo-dissolve C)

option(LD_VIEWER "Build drawing and the viewer, which need SDL2, SDL2_image and OpenGL ES 3" ON)
option(LD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LD_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(LD_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
option(LD_TRIM_SDL "In WebAssembly, leave out the parts of SDL that a page never runs" ON)
set(LD_SHADERS ${PROJECT_SOURCE_DIR}/shaders CACHE PATH "The shaders, or a minified copy of their folder")

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)

if(EMSCRIPTEN)
  include(cmake/wasm_options.cmake)
else()
  include(cmake/native_options.cmake)
endif()
include(cmake/fetch.cmake)
include(cmake/libraries.cmake)

# What all our own code is compiled with. Blocks from malloc are not aligned for cglm's SIMD types.
add_library(ld_options INTERFACE)
target_compile_options(ld_options INTERFACE -Wall -Wextra -Wshadow -Wno-missing-braces
  -Wno-missing-field-initializers $<$<BOOL:${PROJECT_IS_TOP_LEVEL}>:-Werror>)
target_compile_definitions(ld_options INTERFACE CGLM_ALL_UNALIGNED CGLM_USE_ANONYMOUS_STRUCT=1)
target_include_directories(ld_options INTERFACE src)
target_include_directories(ld_options SYSTEM INTERFACE ${CGLM_DIR}/include)
target_link_libraries(ld_options INTERFACE m)

# A folder of src/, with the layers that it may use. Editors' stray files start with a dot.
function(ld_add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/[a-z]*.c)
  add_library(ld_${name} STATIC ${sources})
  target_link_libraries(ld_${name} PUBLIC ld_options ${ARGN})
endfunction()

ld_add_layer(base)
ld_add_layer(geometry ld_base)
ld_add_layer(import ld_geometry)
ld_add_layer(scene ld_geometry)

include(cmake/parsers.cmake)
target_include_directories(ld_import SYSTEM PRIVATE ${MESHOPTIMIZER_DIR}/extern ${PROJECT_BINARY_DIR})
# The two parsers read unaligned numbers and let long ones wrap, which is harmless where we run.
set_source_files_properties(src/import/gltf_library.c src/import/obj_library.c PROPERTIES
  COMPILE_OPTIONS "-w;-fwrapv;-fno-sanitize=alignment")

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS
  ${LD_SHADERS}/[a-z]*.glsl ${LD_SHADERS}/[a-z]*.vert ${LD_SHADERS}/[a-z]*.frag)
add_custom_command(OUTPUT shaders.h VERBATIM DEPENDS ${shaders} cmake/embed_shaders.cmake
  COMMAND ${CMAKE_COMMAND} "-DFILES=${shaders}" -P ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake)
add_library(ld_shaders INTERFACE shaders.h)
target_include_directories(ld_shaders INTERFACE ${PROJECT_BINARY_DIR})
ld_add_layer(effects ld_scene ld_shaders)

if(EMSCRIPTEN OR LD_VIEWER)
  ld_add_layer(render ld_scene ld_shaders)
  ld_add_layer(stage ld_effects ld_render)
endif()

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
  return()
endif()

if(LD_VIEWER)
  add_library(logo_dissolve STATIC src/platform/window.c src/platform/desktop.c src/platform/files.c)
  target_include_directories(logo_dissolve PUBLIC src)
  target_link_libraries(logo_dissolve PRIVATE ld_stage ld_import meshoptimizer PkgConfig::SYSTEM)
  target_link_libraries(ld_render PUBLIC PkgConfig::SYSTEM)

  add_executable(logo-dissolve src/platform/viewer.c)
  target_link_libraries(logo-dissolve PRIVATE logo_dissolve ld_options PkgConfig::SYSTEM)
endif()

if(LD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
