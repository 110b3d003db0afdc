#include "geometry/memory.h"

void *ld_alloc(size_t count, size_t item_size) {
  void *items = calloc(count ? count : 1, item_size);
  if (!items) __builtin_trap();
  return items;
}

void *ld_reserve(void *items, uint32_t *capacity, size_t count, size_t item_size) {
  if (count <= *capacity) return items;
  size_t roomy = (size_t)*capacity + *capacity / 2 + 16;
  *capacity = (uint32_t)(count > roomy ? count : roomy);
  if (*capacity > SIZE_MAX / item_size) __builtin_trap();
  items = realloc(items, *capacity * item_size);
  if (!items) __builtin_trap();
  return items;
}
