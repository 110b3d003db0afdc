#include "check.h"
#include "import/text.h"

#include <string.h>

static bool parses(const char *word, double *number) {
  return ld_word_to_number((ld_text){word, word + strlen(word)}, number);
}

TEST(numbers_parse_as_the_c_library_reads_them) {
  const char *const formats[] = {"%.9g", "%+.6E", "%f", "%.17g"};
  for (int round = 0; round < 4000; round++) {
    char word[80];
    CHECK(snprintf(word, sizeof word, formats[round % 4],
                   random_between(-1, 1) * pow(10, random_between(-20, 20))) > 0);
    double number, expected = strtod(word, NULL);
    CHECK(parses(word, &number));
    CHECK_NEAR(number, expected, fabs(expected) * 1e-14);
  }
}

TEST(words_that_only_start_like_numbers_are_refused) {
  const char *const words[] = {"", "-", ".", "1,5", "1e", "1.2.3", "nan", "0x10", "1mm"};
  double number;
  for (size_t i = 0; i < LD_COUNT_OF(words); i++) CHECK(!parses(words[i], &number));
}
