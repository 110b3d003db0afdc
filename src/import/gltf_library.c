/* Compiles cgltf, which is one header. */
#include "import/text.h"

#define CGLTF_ATOF(string) ld_string_to_number(string)
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
