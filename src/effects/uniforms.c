#include "effects/uniforms.h"

#include <string.h>

float ld_tune(const ld_frame *frame, const ld_tuning *tuning) {
  float value = tuning->usual;
#define LD_BLEND_IN(name) value += frame->situation.name * tuning->adds.name;
  LD_SITUATIONS(LD_BLEND_IN)
  return value;
}

void ld_tune_all(const ld_frame *frame, const ld_tuning *tunings, size_t count, void *block) {
  for (size_t i = 0; i < count; i++) {
    float value = ld_tune(frame, &tunings[i]);
    memcpy((char *)block + i * sizeof value, &value, sizeof value);
  }
}
