/* Meshes to test with, and plain measures of the results. */
#pragma once

#include "geometry/logo.h"

/* Each face has vertices and a normal of its own, as exporters write them. */
ld_mesh make_box(vec3s half);

/* Unrelated triangles with edges up to about `size`, and random directions. */
ld_mesh make_soup(uint32_t count, float size);

/* Destroys the mesh. With `prepare` it is fitted and prepared first. */
ld_logo *finish_logo(ld_mesh mesh, bool prepare);

/* Whether every edge meets its opposite, both at rest and once swollen. */
bool is_closed(const ld_logo *logo);

double volume_of(const ld_logo *logo);
