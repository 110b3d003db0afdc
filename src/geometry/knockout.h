/* Many logos draw their holes in white paint, which a tint would fill. */
#pragma once

#include "logo_dissolve.h"

/* Makes clear each patch of white that is mostly surrounded by other paint. White that stands by
 * itself, such as a word beside a coloured mark, stays. */
void ld_open_knockouts(ld_image image);
