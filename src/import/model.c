#include "geometry/creases.h"
#include "geometry/directions.h"
#include "geometry/prepare.h"
#include "import/import.h"

/* Past this, squared lengths overflow. */
static const float LARGEST_COORDINATE = 1e15f;
/* A bevel makes up to seven times as many, and a mesh so fine has round edges of its own. */
enum { MAX_BEVELLED_TRIANGLES = 30000 };

static bool check(const ld_mesh *mesh, ld_error *error) {
  if (!mesh->indices.count) return ld_fail(error, LD_ERROR_EMPTY, "has no triangles to draw");
  for (uint32_t i = 0; i < mesh->vertices.count; i++)
    for (int k = 0; k < 3; k++)
      if (!(fabsf(mesh->vertices.items[i].position.raw[k]) < LARGEST_COORDINATE))
        return ld_fail(error, LD_ERROR_CORRUPT, "has a position that is infinite or not a number");
  float side = glms_vec3_max(ld_box_size(ld_mesh_bounds(mesh)));
  if (side < FLT_MIN) return ld_fail(error, LD_ERROR_EMPTY, "has all its vertices at one point");
  for (uint32_t i = 0; i < mesh->indices.count; i += 3) {
    vec3s p[3];
    for (uint32_t k = 0; k < 3; k++) p[k] = glms_vec3_divs(ld_mesh_corner(mesh, i + k), side);
    if (glms_vec3_norm2(ld_area_normal(p[0], p[1], p[2])) > 0) return true;
  }
  return ld_fail(error, LD_ERROR_EMPTY, "has only triangles with no area");
}

static ld_logo *finish(ld_mesh *mesh, ld_model_options options, ld_up usual) {
  bool fit = options.fit == LD_FIT_CONTAIN;
  bool roundable = ld_mesh_triangle_count(mesh) <= MAX_BEVELLED_TRIANGLES;
  bool bevelled = fit && options.bevel > 0 && roundable;
  ld_logo_info stored = ld_logo_info_of(mesh);
  ld_mesh_forget_vertices(mesh);
  if (options.up == LD_UP_Z) ld_turn_mesh(mesh, LD_Z_TO_Y);
  if (options.up == LD_UP_AUTO && fit)
    ld_turn_mesh(mesh, ld_upright(ld_box_size(ld_mesh_bounds(mesh)), usual == LD_UP_Z));
  if (fit) {
    ld_fit_mesh(mesh);
    if (bevelled) ld_round_creases(mesh, options.bevel);
    ld_prepare(mesh);
  } else {
    ld_fill_directions(mesh);
  }
  return ld_logo_make(mesh, stored,
                      (fit ? LD_LOGO_FITTED : 0) | (mesh->closed ? LD_LOGO_CLOSED : 0) |
                          (bevelled ? LD_LOGO_BEVELLED : 0) | (roundable ? LD_LOGO_ROUNDABLE : 0) |
                          (mesh->has_uvs ? LD_LOGO_HAS_UVS : 0) |
                          (ld_is_thin(ld_mesh_bounds(mesh)) ? LD_LOGO_THIN : 0));
}

ld_result ld_import_model(ld_reader *read, ld_up usual, ld_bytes file, const ld_host *host,
                          ld_model_options options, ld_logo **logo, ld_error *error) {
  ld_mesh mesh = {0};
  bool valid = read(file, host, &mesh, error) && check(&mesh, error);
  *logo = valid ? finish(&mesh, options, usual) : NULL;
  ld_mesh_destroy(&mesh);
  return valid ? LD_OK : error->code;
}
