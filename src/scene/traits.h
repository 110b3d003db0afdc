/* What a scene's logos have, as far as that decides what its parameters do. */
#pragma once

#include "scene/scene.h"

/* Whether it needs light to show its shape. */
bool ld_has_form(const ld_logo *logo, const ld_parameters *parameters);

/* A morph has the traits of both its logos. */
ld_traits ld_traits_of(const ld_scene *scene);
