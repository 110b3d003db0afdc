/* Tells an STL file from other files, and a binary one from text. */
#pragma once

#include "logo_dissolve.h"

enum { LD_STL_HEADER_SIZE = 84, LD_STL_FACET_SIZE = 50 };

typedef struct {
  bool certain;    /* It starts as only an STL does, or has just the size that it declares. */
  bool binary;     /* If it is an STL at all. */
  uint32_t facets; /* What a binary one declares. */
} ld_stl_layout;

ld_stl_layout ld_stl_layout_of(ld_bytes head, size_t file_size);
