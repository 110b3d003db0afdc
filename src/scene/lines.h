/* The lines of a logo that is words, so that they can form one after another. */
#pragma once

#include "geometry/logo.h"

/* The heights of up to four gaps that run right across it, from the top. The rest are -FLT_MAX. */
vec4s ld_gaps_between_lines(const ld_logo *logo);
