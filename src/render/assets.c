#include "render/assets.h"

/* A logo that was never drawn has no GL objects, and there may be no context to ask. */
static void unload_logo(ld_logo_asset *asset) {
  if (asset->vertex_array) {
    glDeleteVertexArrays(1, &asset->vertex_array);
    glDeleteBuffers(2, (GLuint[]){asset->vertices, asset->indices});
    ld_textures_delete(asset->textures, LD_COUNT_OF(asset->textures));
  }
  for (size_t i = 0; i < LD_COUNT_OF(asset->points); i++)
    if (asset->points[i].buffer) glDeleteBuffers(1, &asset->points[i].buffer);
  *asset = (ld_logo_asset){.logo = asset->logo};
}

static void unload_image(ld_image_asset *asset) {
  if (asset->texture) ld_textures_delete(&asset->texture, 1);
}

void ld_logo_asset_replace(ld_logo_asset *asset, ld_logo *logo) {
  unload_logo(asset);
  ld_logo_destroy(asset->logo);
  asset->logo = logo;
}

void ld_image_asset_replace(ld_image_asset *asset, ld_image image) {
  unload_image(asset);
  free(asset->image.pixels);
  asset->image = image;
}

void ld_assets_unload(ld_assets *assets) {
  unload_logo(&assets->current);
  unload_logo(&assets->next);
  for (size_t i = 0; i < LD_COUNT_OF(assets->images); i++) unload_image(&assets->images[i]);
}
