/* The logo's surface, for effects that need more of it than its colour. */
#pragma once

#include "effects/effect.h"

/* The mesh with these features, and no light on it. `main` is a fragment shader's, and may call
 * dissolved(base_colour()). */
ld_pass ld_surface_pass(const ld_drawing *drawing, ld_features has, const char *main);

/* Fills a target that has mips with the whole logo, and nothing behind it. */
void ld_add_source(const ld_drawing *drawing, ld_target target);
