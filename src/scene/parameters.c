/* From what was given to the values in force: a given value wins over the preset's, and that over
 * the table's default. */
#include "logo_dissolve.h"

ld_colour ld_rgba(uint32_t digits) {
  return (ld_colour){(float)(digits >> 24) / 255, (float)(digits >> 16 & 255) / 255,
                     (float)(digits >> 8 & 255) / 255, (float)(digits & 255) / 255};
}

static ld_parameters preset_values(ld_preset preset, bool reveal) {
  ld_parameters p = {
#define LD_NUMBER(name, value, ...) .name = (float)(value),
#define LD_COLOUR(name, value, help) .name = ld_rgba(value),
#include "logo_dissolve_table.h"
  };
  switch (preset) {
#define LD_PRESET(value, ...) \
  case value: \
    __VA_ARGS__; \
    break;
#include "logo_dissolve_table.h"
  }
  return p;
}

/* A table of places is far smaller in a download than a line of code for each parameter. */
#define SIZE_OF(name) sizeof((ld_parameters *)0)->name
static const struct {
  uint16_t offset, size, given;
} FIELDS[] = {
#define FIELD(name, size) \
  {offsetof(ld_parameters, name), size, offsetof(ld_parameters, given.name)},
#define LD_PARAMETER(name) FIELD(name, SIZE_OF(name))
#define LD_KEYWORD_OR_COLOUR(name, ...) FIELD(name, SIZE_OF(name) + sizeof(ld_colour))
#include "logo_dissolve_table.h"
};

ld_parameters ld_parameters_resolve(const ld_parameters *parameters) {
  ld_parameters resolved = *parameters;
  ld_parameters preset = preset_values(parameters->preset, parameters->mode == LD_MODE_REVEAL);
  uint8_t *bytes = (uint8_t *)&resolved;
  for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) {
    size_t start = FIELDS[i].offset, end = start + FIELDS[i].size;
    bool *given = (bool *)&bytes[FIELDS[i].given];
    for (size_t at = start; at < end; at++) *given |= bytes[at] != 0;
    for (size_t at = start; !*given && at < end; at++) bytes[at] = ((uint8_t *)&preset)[at];
  }
  return resolved;
}
