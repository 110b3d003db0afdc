# How to compile for a page: as small as can be.
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
  message(FATAL_ERROR "Emscripten ${EMSCRIPTEN_VERSION} is too old: install version 4.")
endif()

# conda-forge pairs Emscripten 4 with a Binaryen that cannot run its size passes.
set(link_level -Oz -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,--gufa,-Oz,--converge) # More rounds still find a little.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
  OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${binaryen}/bin/wasm-opt --version OUTPUT_VARIABLE version)
if(version MATCHES "version ([0-9]+)" AND CMAKE_MATCH_1 LESS 121)
  message(WARNING "Binaryen ${CMAKE_MATCH_1} is too old to shrink the modules, so they will be larger. "
    "Set EM_BINARYEN_ROOT to version 121 or newer, or let \"npm run build\" install one.")
  set(link_level -O1)
endif()

add_compile_options(-Oz -flto -msimd128 -fno-math-errno -DNDEBUG)
add_link_options(${link_level} -flto -sMALLOC=emmalloc -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sJS_MATH -Wno-version-check)
add_link_options(-sDEFAULT_TO_CXX=0) # Or the first link compiles all of libc++.

# Their loops run for every vertex or pixel, and are worth their bytes.
set_source_files_properties(
  src/geometry/mesh.c src/geometry/matte.c
  src/geometry/backdrop.c src/geometry/overlay.c src/geometry/denoise.c
  src/geometry/knockout.c src/scene/noise_volume.c
  PROPERTIES COMPILE_OPTIONS -O2)
# Here -O2 would make an import a tenth quicker, and take a page with a model past its budget.
set_source_files_properties(src/geometry/bvh.c PROPERTIES COMPILE_OPTIONS -Os)
