/* What a stage is drawn from, and its copies on the GPU, which are made when first drawn. */
#pragma once

#include "geometry/sample.h"
#include "render/texture.h"

enum { LD_SLICES = 32, LD_RUNS = 64 };

/* Points of a logo's surface, from ld_sample_surface. */
typedef struct {
  GLuint buffer;
  uint32_t count;
  float starts[LD_SLICES]; /* The x of the first in each equal share of them. */
} ld_points;

/* Zero has no logo. */
typedef struct {
  ld_logo *logo;
  GLuint vertex_array, vertices, indices;
  ld_box runs[LD_RUNS];                /* Around each equal share of its triangles. */
  ld_points points[LD_SAMPLING_COUNT]; /* By their ld_sampling. */
  GLuint textures[LD_MAX_IMAGES + 1];  /* By the number of the image. */
} ld_logo_asset;

/* Zero has no image. */
typedef struct {
  ld_image image;
  GLuint texture;
} ld_image_asset;

typedef struct {
  ld_logo_asset current, next; /* There is a next one only for a morph. */
  ld_image_asset images[LD_SLOT_TO_TEXTURE + 1];
} ld_assets;

static inline ld_logo_asset *ld_asset_of(ld_assets *assets, const ld_logo *logo) {
  return logo == assets->current.logo ? &assets->current : &assets->next;
}

/* Each frees what it had, and takes over the new one, which may be nothing. */
void ld_logo_asset_replace(ld_logo_asset *asset, ld_logo *logo);
void ld_image_asset_replace(ld_image_asset *asset, ld_image image);

/* Deletes the GPU's copies alone. */
void ld_assets_unload(ld_assets *assets);
