#include "import/stl_layout.h"

#include "import/text.h"

#include <string.h>

enum { SAMPLE_SIZE = 1024 };

/* A binary header may begin with "solid", and a name in text may be padded with zeros. But only
 * text has an "outer loop", and a binary count within reason has a zero byte. */
static bool is_binary(ld_bytes head) {
  head.size = head.size < SAMPLE_SIZE ? head.size : SAMPLE_SIZE;
  ld_text text = ld_text_of(head);
  for (ld_text word = ld_next_word(&text); word.at < word.end; word = ld_next_word(&text))
    if (ld_word_is(word, "outer") && ld_word_is(ld_next_word(&text), "loop")) return false;
  return memchr(head.data, 0, head.size);
}

/* The name may follow with no plain space between. */
static bool starts_with_solid(ld_bytes head) {
  ld_text text = ld_text_of(head), word = ld_next_word(&text);
  if (word.end - word.at > 5 && (unsigned char)word.at[5] > 127) word.end = word.at + 5;
  return ld_word_is(word, "solid");
}

ld_stl_layout ld_stl_layout_of(ld_bytes head, size_t file_size) {
  ld_stl_layout layout = {starts_with_solid(head), is_binary(head), 0};
  if (head.size < LD_STL_HEADER_SIZE) return layout;
  memcpy(&layout.facets, head.data + LD_STL_HEADER_SIZE - sizeof layout.facets,
         sizeof layout.facets);
  /* Some exporters pad the end. */
  layout.certain |= (layout.facets > 0 || file_size == LD_STL_HEADER_SIZE) &&
                    (file_size - LD_STL_HEADER_SIZE) / LD_STL_FACET_SIZE == layout.facets;
  return layout;
}
