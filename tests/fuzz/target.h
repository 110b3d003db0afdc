/* What libFuzzer, or mutate.c in its place, calls with each input. */
#pragma once

#include "import/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless an import ended in a message or in a logo that is safe to use. Frees the logo. */
void check_outcome(ld_result result, ld_logo *logo, const ld_error *error);
