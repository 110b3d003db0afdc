#include "geometry/backdrop.h"
#include "geometry/extrude.h"
#include "geometry/knockout.h"
#include "import/import.h"

#include <string.h>

/* Each point makes about four triangles. Only noise and photographs of foliage come near. */
enum { MAX_OUTLINE_POINTS = 250000 };
/* A bevel makes five times as many, and would not be seen on an outline so fine. */
enum { MAX_BEVELLED_POINTS = 20000 };

ld_rect ld_picture_content(ld_image picture, const ld_picture_options *options) {
  return ld_content_of(picture, ld_find_backdrop(picture, options));
}

ld_result ld_import_picture(ld_image picture, const ld_picture_options *options, ld_logo **logo,
                            ld_error *error) {
  if (options->kind == LD_PICTURE_KIND_OVERLAY) {
    size_t count = (size_t)picture.width * (size_t)picture.height;
    picture.pixels = memcpy(LD_NEW(ld_pixel, count), picture.pixels, count * sizeof(ld_pixel));
    return ld_import_overlay(picture, logo, error);
  }
  ld_found_backdrop backdrop = ld_find_backdrop(picture, options);
  if (options->tinted && !backdrop.drops) ld_open_knockouts(picture);
  ld_matte matte = ld_matte_make(picture, backdrop);
  ld_outline outline;
  bool simple = ld_outline_make(&matte, MAX_OUTLINE_POINTS, &outline);
  free(matte.coverage);

  ld_base_material material = {.flags =
                                   LD_BASE_BLENDED | (options->takes_ink ? 0 : LD_BASE_COLOURED),
                               .image = 1,
                               .wrap = {LD_WRAP_CLAMP, LD_WRAP_CLAMP}};
  float depth = options->depth;
  bool roundable = outline.points.count <= MAX_BEVELLED_POINTS;
  float bevel = depth > 0 && roundable ? options->bevel : 0;
  ld_mesh mesh = {0};
  if (simple && outline.points.count)
    ld_extrude(&outline, (vec2s){{(float)picture.width, (float)picture.height}}, depth, bevel,
               material, &mesh);
  ld_outline_destroy(&outline);

  *logo = NULL;
  if (!simple) ld_fail(error, LD_ERROR_TOO_LARGE, "has an outline of more than 250,000 points");
  else if (!mesh.indices.count) ld_fail(error, LD_ERROR_EMPTY, "has nothing visible in it");
  else
    *logo = ld_logo_make(&mesh, ld_logo_info_of(&mesh),
                         (bevel > 0 ? LD_LOGO_BEVELLED : 0) | (roundable ? LD_LOGO_ROUNDABLE : 0) |
                             (backdrop.exists ? LD_LOGO_ON_BACKDROP : 0) |
                             (options->fit == LD_FIT_CONTAIN ? LD_LOGO_FITTED : 0) | LD_LOGO_THIN |
                             LD_LOGO_PICTURE);
  ld_mesh_destroy(&mesh);
  if (!*logo) return error->code;
  (*logo)->info.lost_backdrop = matte.keyed;
  (*logo)->info.kept_backdrop =
      backdrop.exists && !backdrop.drops && options->backdrop != LD_BACKDROP_KEEP;
  ld_logo_add_image(logo, picture);
  return LD_OK;
}
