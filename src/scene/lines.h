/* The lines of a logo that is words: they form one after another, and each is metal alike. */
#pragma once

#include "geometry/logo.h"

/* The heights of up to four gaps that run right across it, from the top. The rest are -FLT_MAX. */
vec4s ld_gaps_between_lines(const ld_logo *logo);
