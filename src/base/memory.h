/* Allocation that cannot fail, for importers alone. They check a file's counts against the limits
 * first, so running out ends the program. On a page each import is a program of its own, and the
 * shell tells that exit from a trap. Whatever draws is shared by all logos, and checks its own
 * calls to malloc(). */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/* Returns `count` zeroed items, for free(). */
void *ld_alloc(size_t count, size_t item_size);

/* realloc(). */
void *ld_resize(void *block, size_t size);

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
