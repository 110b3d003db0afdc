/* Rays against a logo at rest, in the logo's own space. Both sides of a triangle count. */
#pragma once

#include "geometry/logo.h"

/* The distance along the ray to the nearest triangle, or INFINITY. */
float ld_raycast(const ld_logo *logo, ld_ray ray);

/* The same for one triangle: Möller and Trumbore (1997). */
float ld_raycast_triangle(const ld_logo *logo, uint32_t triangle, ld_ray ray);
