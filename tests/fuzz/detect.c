/* The fuzz target for telling formats apart. */
#include "target.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ld_error error;
  ld_format format = (ld_format)-1;
  ld_result result =
      ld_detect_format((ld_bytes){data, size}, size, size % 2 ? "a.STL" : "", &format, &error);
  if (result == LD_OK) assert(format >= LD_FORMAT_OTHER && format <= LD_FORMAT_SVG && size > 0);
  else check_outcome(result, NULL, &error);
  return 0;
}
