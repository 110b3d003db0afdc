#include "geometry/extrude.h"
#include "import/import.h"

/* Each point makes about four triangles. Only noise and photographs of foliage come near. */
enum { MAX_OUTLINE_POINTS = 250000 };

ld_logo *ld_import_picture(ld_image image, ld_picture_options options, ld_error *error) {
  ld_matte matte = ld_matte_make(image, options.matte);
  ld_outline outline;
  bool simple = ld_outline_make(&matte, MAX_OUTLINE_POINTS, &outline);
  free(matte.coverage);

  ld_material paint = {.flags = LD_MATERIAL_BLENDED |
                                (options.takes_page_colour ? 0 : LD_MATERIAL_COLOURED),
                       .image = 1,
                       .wrap = {LD_WRAP_CLAMP, LD_WRAP_CLAMP}};
  ld_mesh mesh = {0};
  if (simple && outline.points.count)
    ld_extrude(&outline, (vec2s){{(float)image.width, (float)image.height}}, options.depth, paint,
               &mesh);
  ld_outline_destroy(&outline);

  ld_logo *logo = NULL;
  if (!simple) ld_fail(error, LD_TOO_LARGE, "has an outline of more than 250,000 points");
  else if (!mesh.indices.count) ld_fail(error, LD_EMPTY, "has nothing visible in it");
  else
    logo = ld_logo_make(&mesh, (ld_logo_info){ld_mesh_triangle_count(&mesh), ld_mesh_bounds(&mesh)},
                        (options.unfitted ? 0 : LD_LOGO_FITTED) | LD_LOGO_THIN | LD_LOGO_PICTURE |
                            (matte.translucent ? LD_LOGO_TRANSLUCENT : 0));
  ld_mesh_destroy(&mesh);
  return logo;
}
