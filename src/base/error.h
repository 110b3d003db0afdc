/* Filling in an ld_error. Each of these returns false, for the caller to return in turn. */
#pragma once

#include "logo_dissolve.h"

bool ld_fail(ld_error *error, ld_result code, const char *message);

/* {} in the message stands for the subject, of which `length` bytes are used at most. */
bool ld_fail_about(ld_error *error, ld_result code, const char *message, const char *subject,
                   size_t length);

bool ld_fail_because(ld_error *error, ld_result code, const char *message, const char *cause);
bool ld_fail_advising(ld_error *error, ld_result code, const char *message, const char *advice);
bool ld_fail_without_memory(ld_error *error);

/* Ends the message with words and a number. printf would weigh more than all the messages. */
bool ld_error_add_number(ld_error *error, const char *words, uint32_t number);
