# The one place that trims SDL, and the only one that knows its private headers. It keeps SDL's own
# video core, clock and event queue, and makes three changes:
#
# - driver.c is a video driver for a guest on someone else's page. Unlike SDL's own, it adds no
#   listeners to their document.
# - cuts.h lists functions that a hidden window never reaches. Each becomes a trap, so the linker drops
#   all that they would call, and reaching one after all is an error and never a silent nothing.
# - cuts.c has plainer versions of a few more, such as those for hints and errors.
set(here ${CMAKE_CURRENT_LIST_DIR})
target_compile_options(sdl PRIVATE "SHELL:-include '${here}/weak.h'")
set_source_files_properties(${SDL_DIR}/src/SDL_error.c PROPERTIES COMPILE_DEFINITIONS LD_DEFINES_SET_ERROR)

add_library(sdl_trim OBJECT ${here}/driver.c ${here}/cuts.c)
target_include_directories(sdl_trim SYSTEM PRIVATE ${SDL_DIR}/src)
target_compile_options(sdl_trim PRIVATE -Wall -Werror "SHELL:-include '${here}/../sdl_config.h'")
target_link_libraries(sdl_trim PRIVATE sdl)

target_link_libraries(engine PRIVATE sdl_trim)
target_link_options(engine PRIVATE -sGL_ENABLE_GET_PROC_ADDRESS=0)
ld_link_javascript(${here}/driver.js)
