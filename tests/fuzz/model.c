/* The fuzz target of each model format: the build sets LD_READER. */
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ld_error error = {0};
  side_file = (ld_bytes){data, size};
  /* Preparing takes far longer than parsing, so only some inputs get that far. */
  check_outcome(ld_import_model(LD_READER, side_file, size % 16 == 0, &error), &error);
  return 0;
}
