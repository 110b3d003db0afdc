#include "check.h"
#include "logo_dissolve.h"

#include <string.h>

static int detect(const char *text, size_t size, const char *name) {
  ld_format format;
  ld_error error;
  ld_result result =
      ld_detect_format((ld_bytes){(const uint8_t *)text, size}, size, name, &format, &error);
  return result == LD_OK ? (int)format : -(int)result;
}

TEST(text_formats_are_told_by_their_content) {
  const struct {
    const char *text;
    int expected;
  } cases[] = {
      {"\xef\xbb\xbf \r\n{\"asset\": {}}", LD_FORMAT_GLTF},
      {"SOLID\r\nfacet normal 0 0 0", LD_FORMAT_STL},
      {"# solid\rmtllib a.mtl\r \tv\t-.5 1 1", LD_FORMAT_OBJ},
      {"<?xml version='1.0'?>\n<!-- a > <html> -->\n<!DOCTYPE svg [<!ENTITY a '>'>]>\n<s:svg/>",
       LD_FORMAT_SVG},
      {"<svg><title>v 1</title></svg>", LD_FORMAT_SVG},
      {"<!DOCTYPE html><p><svg></svg>", -LD_ERROR_FORMAT},
      {"\xff\xfe<", LD_FORMAT_SVG},
      {"\xff\xfev", -LD_ERROR_FORMAT},
      {"\x1f\x8b\x08", -LD_ERROR_FORMAT},
      {" \r\n", -LD_ERROR_EMPTY},
      {"solidarity\nv is a letter", LD_FORMAT_OTHER},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    CHECK(detect(cases[i].text, strlen(cases[i].text), "logo.png") == cases[i].expected);
}

TEST(a_binary_stl_is_told_by_its_size_and_a_damaged_one_by_its_name) {
  char file[84 + 2 * 50 + 50] = "{ any header\0\nv 1 1 1";
  file[80] = 2;
  CHECK(detect(file, 184, "a") == LD_FORMAT_STL && detect(file, 186, "a") == LD_FORMAT_STL);
  file[0] = 'x';
  CHECK(detect(file, 183, "a") == LD_FORMAT_OTHER && detect(file, 234, "a") == LD_FORMAT_OTHER);
  CHECK(detect(file, 183, "my logo.STL") == LD_FORMAT_STL);
}
