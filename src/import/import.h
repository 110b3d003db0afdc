/* Turns a file's bytes into a logo. The shell has already told the formats apart. */
#pragma once

#include "geometry/image.h"
#include "geometry/logo.h"
#include "geometry/mesh.h"

#define LD_MAX_FILE_SIZE (64u << 20)
#define LD_MAX_TRIANGLES 2000000u
#define LD_MAX_VERTICES (3 * LD_MAX_TRIANGLES)
#define LD_MAX_NODE_DEPTH 256
#define LD_MAX_IMAGES 256

typedef struct {
  const uint8_t *data;
  size_t size;
} ld_bytes;

/* In the order of web/worker/wasm-importer.ts. */
typedef enum {
  LD_OK,
  LD_FORMAT,
  LD_CORRUPT,
  LD_UNSUPPORTED,
  LD_EMPTY,
  LD_TOO_LARGE,
  LD_MISSING_FILE
} ld_code;

/* `message` follows the file's name, and {} in it stands for `subject`. */
typedef struct {
  ld_code code;
  const char *message;
  uint32_t line; /* Of a text file; 0 if unknown. */
  char subject[128];
} ld_error;

/* Each adds to an empty mesh, which the caller destroys whatever the result. */
typedef bool ld_reader(ld_bytes file, ld_mesh *mesh, ld_error *error);
ld_reader ld_read_gltf, ld_read_obj, ld_read_stl;

/* Reads a model and, with `fit`, prepares it. Returns a logo for free(), or NULL and an error. */
ld_logo *ld_import_model(ld_reader *read, ld_bytes file, bool fit, ld_error *error);

typedef struct {
  float depth;            /* Scene units, 0 to 1. */
  unsigned matte;         /* ld_matte_option flags. */
  bool takes_page_colour; /* The picture is only a shape. */
  bool unfitted;          /* It is seen through the original camera. */
} ld_picture_options;

/* The same for a picture, whose pixels it rewrites into the logo's first image. */
ld_logo *ld_import_picture(ld_image image, ld_picture_options options, ld_error *error);

/* For readers: each records an error and returns false. */
bool ld_fail(ld_error *error, ld_code code, const char *message);
bool ld_fail_about(ld_error *error, ld_code code, const char *message, const char *subject);
bool ld_fail_too_many_triangles(ld_error *error);
