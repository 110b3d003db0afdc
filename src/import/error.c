#include "import/import.h"

#include <string.h>

bool ld_fail(ld_error *error, ld_code code, const char *message) {
  error->code = code;
  error->message = message;
  return false;
}

bool ld_fail_about(ld_error *error, ld_code code, const char *message, const char *subject) {
  strncpy(error->subject, subject, sizeof error->subject - 1);
  return ld_fail(error, code, message);
}

bool ld_fail_too_many_triangles(ld_error *error) {
  return ld_fail(error, LD_TOO_LARGE, "has more than 2 million triangles");
}
