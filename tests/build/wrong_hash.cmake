# A tarball with another hash must stop the build and say why, and never lead on to another source.
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/wrong-hash)
file(REMOVE_RECURSE ${scratch})
file(WRITE ${scratch}/cache/cglm-0.9.6.tar "not cglm")
execute_process(
  COMMAND ${CMAKE_COMMAND} -E env LOGO_DISSOLVE_CACHE=${scratch}/cache
    ${CMAKE_COMMAND} -S ${ROOT} -B ${scratch}/build -DLD_VIEWER=OFF
  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE said)
file(GLOB left ${scratch}/cache/cglm*)
if(NOT failed OR NOT said MATCHES "Pinned SHA-256" OR left)
  message(FATAL_ERROR "It went on, leaving \"${left}\": ${said}")
endif()
