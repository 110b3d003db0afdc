/* Compiles fast_obj, which is one header and does not check its allocations. */
#include "base/memory.h"

#define FAST_OBJ_REALLOC ld_resize
#define FAST_OBJ_IMPLEMENTATION
#include <fast_obj_long_lines.h>
