/* What the readers of model files share. */
#pragma once

#include "base/error.h"
#include "geometry/logo.h"

#define LD_MAX_VERTICES (3 * LD_MAX_TRIANGLES)
#define LD_MAX_NODE_DEPTH 256

/* Adds to an empty mesh, which the caller destroys whatever the result. */
typedef bool ld_reader(ld_bytes file, const ld_host *host, ld_mesh *mesh, ld_error *error);

/* Reads a model, checks it and, if it is to be fitted, prepares it. `usual` is the format's up. */
ld_result ld_import_model(ld_reader *read, ld_up usual, ld_bytes file, const ld_host *host,
                          ld_model_options options, ld_logo **logo, ld_error *error);

static inline bool ld_fail_too_many_images(ld_error *error) {
  return ld_fail(error, LD_ERROR_TOO_LARGE, "has more than 1024 textures");
}

static inline bool ld_fail_too_many_triangles(ld_error *error) {
  return ld_fail(error, LD_ERROR_TOO_LARGE, "has more than 2 million triangles");
}
