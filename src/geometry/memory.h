/* Allocation that cannot fail. Importers check a file's counts against the limits before they
 * allocate, so running out is not an error to handle: it traps, and the shell reports that. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/* Returns `count` zeroed items, for free(). */
void *ld_alloc(size_t count, size_t item_size);

/* Returns `items`, moved if need be so that `count` fit. New room is not zeroed. */
void *ld_reserve(void *items, uint32_t *capacity, size_t count, size_t item_size);

#define LD_NEW(type, count) ((type *)ld_alloc((count), sizeof(type)))
#define LD_COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* A growable array. Zero is an empty one, and free(list.items) releases it. */
#define LD_LIST(type) \
  struct { \
    type *items; \
    uint32_t count, capacity; \
  }

#define LD_PUSH(list, ...) \
  do { \
    if ((list).count == (list).capacity) \
      (list).items = \
          ld_reserve((list).items, &(list).capacity, (list).count + 1, sizeof *(list).items); \
    (list).items[(list).count] = (__VA_ARGS__); \
    (list).count++; \
  } while (0)

typedef LD_LIST(uint32_t) ld_index_list;
