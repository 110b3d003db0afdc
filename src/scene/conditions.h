/* The table's conditions, each as a function of its own name. */
#pragma once

#include "logo_dissolve.h"

#define LD_CONDITION(name, expression, words) \
  static inline bool name(ld_parameters p, ld_traits logo) { \
    return (void)p, (void)logo, (expression); \
  }
#include "logo_dissolve_table.h"
