# Run through the npm scripts, which fetch the libraries and generate two headers first. With
# Emscripten's toolchain file this builds the product; otherwise the native tests.
cmake_minimum_required(VERSION 3.16)
project(logo-dissolve C)

foreach(library SDL CGLM MESHOPTIMIZER)
  if(NOT ${library}_DIR)
    message(FATAL_ERROR "${library}_DIR is not set: build with \"npm run build\".")
  endif()
endforeach()

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)

# What all our own code is compiled with. Blocks from malloc are not aligned for cglm's SIMD types.
add_library(house_rules INTERFACE)
target_compile_options(house_rules INTERFACE -Wall -Wextra -Wshadow -Wno-missing-braces -Werror)
target_compile_definitions(house_rules INTERFACE CGLM_ALL_UNALIGNED CGLM_USE_ANONYMOUS_STRUCT=1)
target_include_directories(house_rules INTERFACE src build/generated)
target_include_directories(house_rules SYSTEM INTERFACE ${CGLM_DIR}/include ${MESHOPTIMIZER_DIR}/extern)

if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -msimd128 -fno-math-errno)
  add_link_options(-Oz -flto -sMALLOC=emmalloc -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH --no-entry)
  add_link_options(-sDEFAULT_TO_CXX=0) # Or the first link compiles all of libc++.
elseif(LD_NATIVE STREQUAL bench)
  add_compile_options(-O2)
else()
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(-O1 -g ${sanitizers})
  add_link_options(${sanitizers})
  if(LD_NATIVE STREQUAL fuzz)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC house_rules ${ARGN})
endfunction()

add_layer(geometry m)
add_layer(import geometry)
add_layer(scene geometry)

# The two parsers read unaligned numbers and let long ones wrap, which is harmless in WebAssembly.
set_source_files_properties(src/import/gltf_library.c src/import/obj_library.c PROPERTIES
  COMPILE_OPTIONS "-w;-fwrapv;-fno-sanitize=alignment")

if(EMSCRIPTEN OR LD_NATIVE STREQUAL bench)
  add_layer(render scene)
endif()

if(EMSCRIPTEN)
  include(src/platform/wasm.cmake)
else()
  include(tests/native.cmake)
endif()
