#include "import/text.h"

#include <math.h>
#include <string.h>

ld_text ld_text_of(ld_bytes file) {
  const char *start = (const char *)file.data;
  bool marked = file.size >= 3 && memcmp(start, "\xef\xbb\xbf", 3) == 0;
  return (ld_text){marked ? start + 3 : start, start + file.size};
}

static bool is_space(char c) { return (unsigned char)c <= ' '; }

ld_text ld_next_word(ld_text *text) {
  while (text->at < text->end && is_space(*text->at)) text->at++;
  const char *start = text->at;
  while (text->at < text->end && !is_space(*text->at)) text->at++;
  return (ld_text){start, text->at};
}

bool ld_word_is(ld_text word, const char *keyword) {
  for (; word.at < word.end && *keyword; word.at++, keyword++)
    if ((*word.at >= 'A' && *word.at <= 'Z' ? *word.at - 'A' + 'a' : *word.at) != *keyword)
      return false;
  return word.at == word.end && !*keyword;
}

static bool take(ld_text *text, char c) {
  bool found = text->at < text->end && *text->at == c;
  text->at += found;
  return found;
}

static double take_sign(ld_text *text) { return !take(text, '+') && take(text, '-') ? -1 : 1; }

/* Appends digits to `value`, and returns how many there were. */
static int take_digits(ld_text *text, double *value) {
  int count = 0;
  for (; text->at < text->end && *text->at >= '0' && *text->at <= '9'; text->at++, count++)
    *value = *value * 10 + (*text->at - '0');
  return count;
}

static double power_of_ten(int exponent) {
  double power = 1, square = 10;
  for (; exponent; exponent /= 2) {
    if (exponent % 2) power *= square;
    square *= square;
  }
  return power;
}

bool ld_word_to_number(ld_text word, double *number) {
  double sign = take_sign(&word), digits = 0, exponent = 0;
  int whole = take_digits(&word, &digits);
  int decimals = take(&word, '.') ? take_digits(&word, &digits) : 0;
  bool complete = whole + decimals > 0;
  if (take(&word, 'e') || take(&word, 'E')) {
    double exponent_sign = take_sign(&word);
    complete &= take_digits(&word, &exponent) > 0;
    exponent = exponent_sign * (exponent < 300 ? exponent : 300);
  }
  int shift = (int)exponent - decimals;
  *number = sign * (shift < 0 ? digits / power_of_ten(-shift) : digits * power_of_ten(shift));
  return complete && word.at == word.end;
}

double ld_string_to_number(const char *string) {
  double number;
  return ld_word_to_number((ld_text){string, string + strlen(string)}, &number) ? number : NAN;
}

bool ld_fail_at(ld_error *error, ld_bytes file, ld_text word, const char *message) {
  uint32_t line = 1;
  for (const char *c = (const char *)file.data; c < word.at; c++) line += *c == '\n';
  ld_fail_about(error, LD_ERROR_CORRUPT, message, word.at,
                (size_t)ld_min((int)(word.end - word.at), 40));
  return ld_error_add_number(error, ", on line ", line);
}
