# How to compile for this machine, and what it must have before anything is downloaded.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  add_compile_options(-g $<IF:$<BOOL:${LD_SANITIZE}>,-O1,-O2>)
endif()

if(LD_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} $<$<BOOL:${LD_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(${sanitizers})
endif()

if(LD_VIEWER)
  include(CheckLanguage)
  check_language(CXX) # For meshoptimizer.
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(SYSTEM QUIET IMPORTED_TARGET sdl2>=2.0.22 SDL2_image>=2.6 glesv2)
  endif()
  if(NOT CMAKE_CXX_COMPILER OR NOT SYSTEM_FOUND)
    unset(CMAKE_CXX_COMPILER CACHE)
    message(FATAL_ERROR
      "The viewer needs a C++ compiler, pkg-config, SDL2, SDL2_image 2.6 and OpenGL ES 3. On Debian:\n"
      "  apt install g++ pkgconf libsdl2-dev libsdl2-image-dev libgles-dev\n"
      "With -DLD_VIEWER=OFF, all that does not draw builds without them.")
  endif()
  enable_language(CXX)
endif()
