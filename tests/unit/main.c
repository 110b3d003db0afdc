/* Lists the tests, or runs the one that is named. */
#include "base/memory.h"
#include "check.h"

#include <string.h>

typedef struct {
  const char *name;
  void (*run)(void);
} test;

static LD_LIST(test) tests;

void add_test(const char *name, void (*run)(void)) { LD_PUSH(tests, (test){name, run}); }

int main(int argc, char **argv) {
  for (uint32_t i = 0; i < tests.count; i++) {
    if (argc == 1) {
      puts(tests.items[i].name);
    } else if (strcmp(argv[1], tests.items[i].name) == 0) {
      tests.items[i].run();
      return 0;
    }
  }
  return argc > 1;
}
