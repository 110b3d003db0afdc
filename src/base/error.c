#include "base/error.h"

#include <string.h>

enum { LONGEST_SUBJECT = 128 };

static void append(char *text, size_t size, const char *more, size_t length) {
  size_t end = strlen(text);
  for (; length && *more && end + 1 < size; length--) text[end++] = *more++;
  text[end] = 0;
}

bool ld_fail_about(ld_error *error, ld_result code, const char *message, const char *subject,
                   size_t length) {
  error->code = code;
  error->advice = NULL;
  error->message[0] = error->cause[0] = 0;
  for (; *message; message++) {
    if (*message == '{')
      append(error->message, sizeof error->message, subject,
             length < LONGEST_SUBJECT ? length : LONGEST_SUBJECT);
    else if (*message != '}') append(error->message, sizeof error->message, message, 1);
  }
  return false;
}

bool ld_fail(ld_error *error, ld_result code, const char *message) {
  return ld_fail_about(error, code, message, "", 0);
}

bool ld_fail_because(ld_error *error, ld_result code, const char *message, const char *cause) {
  ld_fail(error, code, message);
  append(error->cause, sizeof error->cause, cause, SIZE_MAX);
  return false;
}

bool ld_fail_advising(ld_error *error, ld_result code, const char *message, const char *advice) {
  ld_fail(error, code, message);
  error->advice = advice;
  return false;
}

bool ld_fail_without_memory(ld_error *error) {
  return ld_fail(error, LD_ERROR_TOO_LARGE, "needs more memory than there is");
}

bool ld_error_add_number(ld_error *error, const char *words, uint32_t number) {
  char digits[11] = {0}, *first = &digits[10];
  do *--first = (char)('0' + number % 10);
  while (number /= 10);
  append(error->message, sizeof error->message, words, SIZE_MAX);
  append(error->message, sizeof error->message, first, SIZE_MAX);
  return false;
}
