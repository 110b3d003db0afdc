/* The light on a surface, for the surface itself and for the dust that takes its colour. */
#pragma once

#include "effects/effect.h"

/* Adds matte(), and polished() or coated() with their tuning, to one of a program's
 * shaders. */
void ld_add_material(const ld_drawing *drawing, ld_features has, ld_program_key *program,
                     ld_sources *shader);
