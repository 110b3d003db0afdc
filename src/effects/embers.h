/* Embers, for an effect that sends them somewhere else. */
#pragma once

#include "effects/effect.h"

/* This share of the most that there can be. It lacks its vertex shader's main(). */
ld_pass ld_ember_pass(const ld_drawing *drawing, float share);
