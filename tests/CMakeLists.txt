# The native tests. They need no Node.js.
add_library(test_support STATIC unit/check.c unit/meshes.c)
target_link_libraries(test_support PUBLIC ld_import ld_effects)

# A program of TEST()s from a folder, each of which is a test of its own to CTest.
function(add_suite name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/[a-z]*_test.c)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  add_executable(${name}_tests unit/main.c ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  foreach(source IN LISTS sources)
    file(STRINGS ${source} tests REGEX "^TEST\\(")
    list(TRANSFORM tests REPLACE "TEST\\((.*)\\).*" "\\1")
    foreach(test IN LISTS tests)
      add_test(NAME ${test} COMMAND ${name}_tests ${test} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
  endforeach()
endfunction()

function(add_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${ARGN}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()

add_suite(unit)
add_script_test(a_download_with_another_hash_stops_the_build build/wrong_hash.cmake)

# Without libFuzzer, mutate.c drives each target. tests/fuzz/seeds.js writes their first inputs.
foreach(format gltf obj stl picture trace detect)
  set(program fuzz_${format})
  add_executable(${program} fuzz/outcome.c)
  target_link_libraries(${program} PRIVATE test_support)
  if(format STREQUAL trace)
    target_sources(${program} PRIVATE fuzz/picture.c)
    target_compile_definitions(${program} PRIVATE SOLIDS_AMONG=128)
  elseif(format MATCHES "picture|detect")
    target_sources(${program} PRIVATE fuzz/${format}.c)
  else()
    target_sources(${program} PRIVATE fuzz/model.c)
    target_compile_definitions(${program} PRIVATE LD_IMPORTER=ld_import_${format})
  endif()
  if(LD_FUZZ)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${program} PRIVATE fuzz/mutate.c)
  endif()
endforeach()

if(LD_VIEWER)
  add_suite(drawing logo_dissolve ld_stage)

  # The example is cut out of the header as printed. visitor.c hovers over a window, and then closes it.
  set(header ${PROJECT_SOURCE_DIR}/src/logo_dissolve.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} manual)
  string(REGEX MATCH "( \\*     #include[^\n]*\n)( \\*(     [^\n]*)?\n)+" example "${manual}")
  string(REGEX REPLACE "(^|\n) \\*" "\\1" example "${example}")
  file(CONFIGURE OUTPUT example.c CONTENT "@example@" @ONLY)
  add_executable(example ${CMAKE_CURRENT_BINARY_DIR}/example.c drawing/visitor.c)
  add_executable(visited_viewer ${PROJECT_SOURCE_DIR}/src/platform/viewer.c drawing/visitor.c)
  foreach(program example visited_viewer)
    target_link_libraries(${program} PRIVATE logo_dissolve ld_options PkgConfig::SYSTEM)
    add_test(NAME the_${program}_dissolves_under_the_mouse_and_heals
      COMMAND ${program} ${PROJECT_SOURCE_DIR}/assets/logo.glb)
    set_tests_properties(the_${program}_dissolves_under_the_mouse_and_heals PROPERTIES TIMEOUT 120)
  endforeach()

  add_executable(viewer_bench bench/viewer.c)
  target_link_libraries(viewer_bench PRIVATE logo_dissolve ld_options PkgConfig::SYSTEM)

  add_script_test(the_viewer_takes_flags_and_names_what_is_wrong drawing/viewer.cmake
    -DVIEWER=$<TARGET_FILE:logo-dissolve>)
endif()

# SDL draws without a display. Mesa keeps memory until the program ends.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT
  "SDL_VIDEODRIVER=offscreen$<$<BOOL:${LD_VIEWER}>:;ASAN_OPTIONS=detect_leaks=0>")
