/* Stands in for libFuzzer in the test suite: mutate STEP MUTATIONS FILE... tries each file cut at
 * every STEP bytes, and some seeded mutations of it. */
#include "../unit/check.h"
#include "target.h"

#include <string.h>

enum { LARGEST_SEED = 8192 };

/* An exact copy on the heap, so that the sanitizer sees a read past its end. */
static void try_input(const uint8_t *data, size_t size) {
  uint8_t *copy = LD_NEW(uint8_t, size);
  memcpy(copy, data, size);
  LLVMFuzzerTestOneInput(copy, size);
  free(copy);
}

static void try_mutation(const uint8_t *seed, size_t size) {
  static const char TELLING[] = "0123456789-.e/ \n\"{}[],\\\0\xff";
  uint8_t input[LARGEST_SEED];
  memcpy(input, seed, size);
  for (uint32_t edits = 1 + random_below(3); edits > 0; edits--)
    input[random_below((uint32_t)size)] = random_below(2)
                                              ? (uint8_t)random_below(256)
                                              : (uint8_t)TELLING[random_below(sizeof TELLING - 1)];
  try_input(input, size);
}

int main(int argc, char **argv) {
  CHECK(argc > 3);
  size_t step = strtoul(argv[1], NULL, 10), mutations = strtoul(argv[2], NULL, 10);
  for (int i = 3; i < argc; i++) {
    uint8_t seed[LARGEST_SEED];
    FILE *file = fopen(argv[i], "rb");
    CHECK(file);
    size_t size = fread(seed, 1, sizeof seed, file);
    CHECK(fclose(file) == 0 && size > 0 && size < sizeof seed);
    for (size_t length = 0; length <= size; length += step) try_input(seed, length);
    for (size_t round = 0; round < mutations; round++) try_mutation(seed, size);
  }
  return 0;
}
