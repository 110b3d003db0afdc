# ld_fetch(NAME FOLDER ... DEBIAN ... SHA256 ... GIT ... COMMIT ...) sets NAME_DIR to a library's source,
# unless the user has. It comes from Debian's source package where there is apt, and otherwise from the
# library's own repository. It is kept outside the checkout, so that a fresh clone builds quickly.

if(DEFINED ENV{LOGO_DISSOLVE_CACHE})
  set(LD_CACHE $ENV{LOGO_DISSOLVE_CACHE})
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(LD_CACHE $ENV{XDG_CACHE_HOME}/logo-dissolve)
else()
  set(LD_CACHE $ENV{HOME}/.cache/logo-dissolve)
endif()

# Downloads a source package's original tarball from this machine's own mirror, if it can. A private
# list of sources leaves the system's apt as it is.
function(ld_download_from_debian package tarball)
  execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)"
    OUTPUT_VARIABLE mirrors ERROR_QUIET)
  if(NOT mirrors MATCHES "([^\n]+/debian)/?\n")
    return()
  endif()
  set(apt ${CMAKE_BINARY_DIR}/apt)
  set(private -oDir::Etc::SourceList=${apt}/sources.list -oDir::Etc::SourceParts=${apt}/parts
    -oDir::State::Lists=${apt}/lists -oDir::Cache=${apt}/cache)
  file(MAKE_DIRECTORY ${apt}/lists/partial ${apt}/cache ${apt}/parts)
  # The pinned hash checks the tarball, so an older system need not know trixie's key.
  file(WRITE ${apt}/sources.list "deb-src [trusted=yes] ${CMAKE_MATCH_1} trixie main\n")
  execute_process(COMMAND apt-get ${private} update OUTPUT_QUIET ERROR_QUIET)
  execute_process(COMMAND apt-get ${private} source --print-uris ${package}
    WORKING_DIRECTORY ${apt} OUTPUT_VARIABLE files ERROR_QUIET)
  if(files MATCHES "'([^']+\\.orig\\.tar\\.[a-z]+)'")
    execute_process(COMMAND /usr/lib/apt/apt-helper download-file ${CMAKE_MATCH_1} ${tarball}
      OUTPUT_QUIET ERROR_QUIET RESULT_VARIABLE failed)
  endif()
  if(failed OR NOT EXISTS ${tarball})
    file(REMOVE ${tarball})
    message(STATUS "Debian's mirror does not give ${package}")
  endif()
endfunction()

function(ld_unpack tarball sha256 folder)
  file(SHA256 ${tarball} actual)
  if(NOT actual STREQUAL sha256)
    file(REMOVE ${tarball})
    message(FATAL_ERROR "The download for ${folder} is not the pinned file, so the build stops here.\n"
      "  Pinned SHA-256: ${sha256}\n  Downloaded:     ${actual}")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${tarball} DESTINATION ${folder}.part)
  file(GLOB top ${folder}.part/*)
  file(RENAME ${top} ${folder})
  file(REMOVE_RECURSE ${tarball} ${folder}.part)
endfunction()

function(ld_clone repository commit folder)
  find_program(GIT git)
  if(NOT GIT)
    message(FATAL_ERROR "git is missing, and is needed to fetch ${repository}.")
  endif()
  foreach(step "init" "fetch;--depth=1;${repository};${commit}" "checkout;${commit}")
    file(MAKE_DIRECTORY ${folder}.part)
    execute_process(COMMAND ${GIT} ${step} WORKING_DIRECTORY ${folder}.part
      OUTPUT_QUIET ERROR_VARIABLE reason RESULT_VARIABLE failed)
    if(failed)
      message(FATAL_ERROR "Could not fetch ${repository}. Check the network.\n${reason}")
    endif()
  endforeach()
  file(RENAME ${folder}.part ${folder})
endfunction()

function(ld_fetch name)
  cmake_parse_arguments(PIN "" "FOLDER;DEBIAN;SHA256;GIT;COMMIT" "" ${ARGN})
  set(${name}_DIR ${LD_CACHE}/${PIN_FOLDER} CACHE PATH "The source of ${PIN_FOLDER}")
  set(folder ${${name}_DIR})
  file(LOCK ${LD_CACHE} DIRECTORY GUARD FUNCTION)
  if(EXISTS ${folder})
    return()
  endif()
  message(STATUS "Fetching ${PIN_FOLDER}")
  file(REMOVE_RECURSE ${folder}.part)
  # A tarball that is already there is used, for a machine with no network.
  if(NOT EXISTS ${folder}.tar)
    ld_download_from_debian(${PIN_DEBIAN} ${folder}.tar)
  endif()
  if(EXISTS ${folder}.tar)
    ld_unpack(${folder}.tar ${PIN_SHA256} ${folder})
  else()
    ld_clone(${PIN_GIT} ${PIN_COMMIT} ${folder})
  endif()
endfunction()
