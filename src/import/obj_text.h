/* fast_obj is quick because it trusts its input: it skips what it cannot read, without a word.
 * These hand it text that is plain, and that it will read in full. */
#pragma once

#include "import/text.h"

/* A copy with no byte order mark or continued lines, and a line feed after each line, for free().
 */
ld_bytes ld_obj_tidy(ld_bytes file);

/* Checks the numbers, faces and limits of tidied text, and blanks what would mislead the parser. */
bool ld_obj_check(ld_bytes tidied, ld_error *error);

/* Blanks the options of each map_Kd in a tidied material library. The parser would skip the line.
 */
void ld_obj_drop_map_options(ld_bytes tidied);
