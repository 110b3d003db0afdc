#include "check.h"
#include "geometry/creases.h"
#include "geometry/prepare.h"
#include "meshes.h"

static const float WIDTH = 0.05f;

static vec3s normal_of(const ld_vertex *vertex) {
  return ld_unit(ld_vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
}

TEST(a_rounded_crease_faces_halfway_between_its_faces_and_its_rim_is_as_wide_as_asked) {
  for (int faceted = 0; faceted < 2; faceted++) {
    ld_mesh mesh = make_box(ld_vec3(1, 1, 1));
    for (uint32_t i = 0; faceted && i < mesh.vertices.count; i++)
      ld_vertex_set_normal(&mesh.vertices.items[i], ld_vec3(0, 0, 0));
    ld_round_creases(&mesh, WIDTH);
    /* Each face keeps its two triangles, and gets two for each of its four edges. */
    CHECK(ld_mesh_triangle_count(&mesh) == 6 * 10);
    for (uint32_t i = 0; i < mesh.vertices.count; i++) {
      const ld_vertex *vertex = &mesh.vertices.items[i];
      float from_corner = 3 - glms_vec3_norm_one(vertex->position);
      bool outer = from_corner < 1e-6f;
      CHECK_NEAR(from_corner, outer ? 0 : 2 * WIDTH, 1e-5);
      CHECK_NEAR(glms_vec3_dot(normal_of(vertex), vertex->position), outer ? sqrt(2) : 1, 1e-3);
    }
    ld_mesh_destroy(&mesh);
  }
}

TEST(a_rim_that_a_sliver_narrows_widens_again_by_degrees) {
  /* A strip of short rungs, of which the middle one nearly closes. */
  enum { RUNGS = 21 };
  ld_mesh mesh = {0};
  for (int i = 0; i < RUNGS; i++)
    for (int side = 0; side < 2; side++)
      ld_mesh_add_vertex(
          &mesh,
          (ld_vertex){ld_vec3(0.02f * (float)i, (float)side * (i == RUNGS / 2 ? 0.01f : 1), 0)});
  for (uint32_t i = 0; i + 2 < 2 * RUNGS; i += 2) {
    ld_mesh_add_triangle(&mesh, i, i + 2, i + 1);
    ld_mesh_add_triangle(&mesh, i + 1, i + 2, i + 3);
  }
  LD_PUSH(mesh.parts, ((ld_part){.end = ld_mesh_triangle_count(&mesh)}));
  ld_round_creases(&mesh, WIDTH);
  float widths[RUNGS] = {0};
  for (uint32_t i = 0; i < mesh.vertices.count; i++) {
    vec3s at = mesh.vertices.items[i].position;
    float *width = &widths[lroundf(at.x / 0.02f)];
    if (at.y < 2 * WIDTH) *width = glm_max(*width, at.y);
  }
  CHECK(widths[4] > 3 * widths[RUNGS / 2 - 1]);
  for (int i = 3; i < RUNGS / 2 - 1; i++) CHECK_NEAR(widths[i], widths[i + 1], 0.004);
  ld_mesh_destroy(&mesh);
}

TEST(rounding_keeps_the_surface_and_its_picture_even_on_faces_narrower_than_the_rim) {
  for (int round = 0; round < 20; round++) {
    vec3s half = ld_vec3(random_between(0.005f, 0.1f), random_between(0.01f, 1), 1);
    ld_mesh mesh = make_box(half);
    for (uint32_t i = 0; i < mesh.vertices.count; i++)
      mesh.vertices.items[i].uv = glms_vec2(mesh.vertices.items[i].position);
    ld_round_creases(&mesh, WIDTH);
    /* A triangle that had turned over would add to the area. */
    double area = 0;
    for (uint32_t i = 0; i < mesh.indices.count; i += 3)
      area += glms_vec3_norm(ld_area_normal(ld_mesh_corner(&mesh, i), ld_mesh_corner(&mesh, i + 1),
                                            ld_mesh_corner(&mesh, i + 2))) /
              2;
    CHECK_NEAR(area, 8 * (half.x * half.y + half.x + half.y), 1e-4);
    for (uint32_t i = 0; i < mesh.vertices.count; i++)
      CHECK_NEAR(
          glms_vec2_distance(mesh.vertices.items[i].uv, glms_vec2(mesh.vertices.items[i].position)),
          0, 1e-4);
    ld_prepare(&mesh);
    ld_logo *logo = finish_logo(mesh, false);
    CHECK(is_closed(logo));
    free(logo);
  }
}
