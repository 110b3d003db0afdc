# cmake -DFILES=... -P embed_shaders.cmake writes shaders.h, in which surface.frag is the string
# SURFACE_FRAG, without its comments and spacing. Of uniforms.h, UNIFORMS_H is the block's members. With
# -DSHORTEN=1, the names that only the shaders know are shortened too.
include(${CMAKE_CURRENT_LIST_DIR}/shorten_names.cmake)

set(header "/* Written by cmake/embed_shaders.cmake. */\n#pragma once\n")
foreach(path IN LISTS FILES)
  file(READ ${path} code)
  if(path MATCHES "uniforms.h$")
    string(REGEX MATCHALL " X\\([^)]*" code "${code}")
    string(REGEX REPLACE " X\\(([a-z0-9]+),([a-z_ ]+), " "\\1\\2" code "${code};")
    string(REPLACE "[LD_" "[" code "${code}")
  endif()
  string(REGEX REPLACE "//[^\n]*|\r" "" code "${code}")
  if(SHORTEN)
    shorten_locals(code)
  endif()
  # Directives keep their own lines, whose ends an @ holds meanwhile.
  string(REGEX REPLACE "(#[^\n]*)\n" "@\\1@" code "${code}")
  string(REGEX REPLACE "[ \t\n]+" " " code "${code}")
  string(REGEX REPLACE " ?([][(){},;=*/%<>?:&|^@]|[-+!]=) ?" "\\1" code "${code}")
  string(REGEX REPLACE "([^-+]) ([-+])" "\\1\\2" code "${code}")
  string(REGEX REPLACE "([-+]) ([^-+])" "\\1\\2" code "${code}")
  string(REGEX REPLACE "([0-9])\\.0([^0-9])" "\\1.\\2" code "${code}")
  string(REGEX REPLACE "([^0-9a-z_])0\\.([0-9])" "\\1.\\2" code "${code}")
  string(REGEX REPLACE "@+" "\\\\n" code "${code}@")
  get_filename_component(name ${path} NAME)
  string(MAKE_C_IDENTIFIER ${name} name)
  string(TOUPPER ${name} name)
  string(APPEND header "#define ${name} \"${code}\"\n")
endforeach()

# FEATURE_LINES turn on each of LD_FEATURES, in its order.
file(READ ${CMAKE_CURRENT_LIST_DIR}/../src/scene/frame.h features)
string(REGEX REPLACE ".*#define LD_FEATURES" "" features "${features}")
string(REGEX MATCHALL "X\\([A-Z_]+" features "${features}")
list(TRANSFORM features REPLACE "X\\(" "")
list(JOIN features "\\n\", \"#define " lines)
string(APPEND header "#define FEATURE_LINES \"#define ${lines}\\n\"\n")

if(SHORTEN)
  shorten_globals(header ${features})
endif()
file(WRITE shaders.h "${header}")
