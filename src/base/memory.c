#include "base/memory.h"

#include <stdio.h>

static void *or_stop(void *block) {
  if (block) return block;
#ifndef __EMSCRIPTEN__
  (void)fputs("logo-dissolve: the import needs more memory than there is\n", stderr);
#endif
  _Exit(EXIT_FAILURE);
}

void *ld_alloc(size_t count, size_t item_size) {
  return or_stop(calloc(count ? count : 1, item_size));
}

void *ld_resize(void *block, size_t size) { return or_stop(realloc(block, size)); }

void *ld_reserve(void *items, uint32_t *capacity, size_t count, size_t item_size) {
  if (count <= *capacity) return items;
  size_t roomy = (size_t)*capacity + *capacity / 2 + 16;
  *capacity = (uint32_t)(count > roomy ? count : roomy);
  return ld_resize(items, *capacity > SIZE_MAX / item_size ? SIZE_MAX : *capacity * item_size);
}
