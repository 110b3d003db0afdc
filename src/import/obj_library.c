/* Compiles fast_obj, which is one header. It does not check its allocations, so these trap. */
#include <stdlib.h>

static void *must_realloc(void *block, size_t size) {
  block = realloc(block, size);
  if (!block) __builtin_trap();
  return block;
}

#define FAST_OBJ_REALLOC must_realloc
#define FAST_OBJ_IMPLEMENTATION
#include <fast_obj.h>
