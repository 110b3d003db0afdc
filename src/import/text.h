/* Reading words and numbers from text that need not end in a zero. */
#pragma once

#include "import/import.h"

typedef struct {
  const char *at, *end;
} ld_text;

/* A file's text, after any byte order mark. */
ld_text ld_text_of(ld_bytes file);

/* Takes the next run of characters other than white space. It is empty at the end. */
ld_text ld_next_word(ld_text *text);

/* Compares without regard to case. `keyword` is in lower case. */
bool ld_word_is(ld_text word, const char *keyword);

/* Whether the whole word is a decimal number. The C library's strtod weighs 7 KB in a download. */
bool ld_word_to_number(ld_text word, double *number);

/* The number that a whole string spells, or NaN: cgltf's atof. */
double ld_string_to_number(const char *string);

/* Records the word and its line in `file` as the subject of an error, and returns false. */
bool ld_fail_at(ld_error *error, ld_bytes file, ld_text word, const char *message);
