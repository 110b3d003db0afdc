#include "check.h"
#include "geometry/polygon.h"
#include "geometry/prepare.h"
#include "geometry/refine.h"
#include "geometry/sample.h"
#include "meshes.h"

static float longest_edge(const ld_logo *logo) {
  float longest = 0;
  for (uint32_t i = 0; i < logo->triangle_count; i++)
    for (uint32_t k = 0; k < 3; k++)
      longest =
          glm_max(longest, glms_vec3_distance(ld_logo_corner(logo, i, k)->position,
                                              ld_logo_corner(logo, i, (k + 1) % 3)->position));
  return longest;
}

TEST(a_box_with_hard_edges_cracks_until_it_is_prepared) {
  ld_logo *raw = finish_logo(make_box(ld_vec3(1, 1, 1)), false);
  CHECK(!is_closed(raw));
  free(raw);
}

TEST(prepared_boxes_are_closed_centred_and_finely_divided) {
  for (int round = 0; round < 6; round++) {
    vec3s half = glms_vec3_scale(glms_vec3_adds(glms_vec3_abs(random_point(1)), 0.01f),
                                 powf(100, (float)round - 3));
    ld_logo *logo = finish_logo(make_box(half), true);
    vec3s size = ld_box_size(logo->bounds);
    CHECK(is_closed(logo));
    CHECK(longest_edge(logo) <= 0.125f);
    CHECK_NEAR(glms_vec3_norm(size), 3.75, 1e-3);
    CHECK_NEAR(glms_vec3_norm(ld_box_centre(logo->bounds)), 0, 1e-4);
    CHECK_NEAR(volume_of(logo), size.x * size.y * size.z, 1e-3);
    free(logo);
  }
}

TEST(directions_are_weighted_by_angle_and_leave_the_lighting_normals) {
  /* Weighting by area would lean this flat box's corners toward z. */
  ld_mesh mesh = make_box(ld_vec3(0.04f, 0.03f, 0.002f));
  ld_prepare(&mesh);
  for (uint32_t i = 0; i < mesh.vertices.count; i++) {
    ld_vertex vertex = mesh.vertices.items[i];
    for (int axis = 0; axis < 3; axis++)
      CHECK_NEAR(vertex.direction.raw[axis], copysign(1 / sqrt(3), vertex.position.raw[axis]),
                 1e-4);
    CHECK(abs(vertex.normal[0]) + abs(vertex.normal[1]) + abs(vertex.normal[2]) == 127);
  }
  CHECK(mesh.closed);
  ld_mesh_destroy(&mesh);
}

TEST(an_inside_out_box_still_swells_outward) {
  ld_logo *logo = finish_logo(make_box(ld_vec3(-1, 1, 1)), true);
  for (uint32_t i = 0; i < logo->vertex_count; i++)
    CHECK(glms_vec3_dot(ld_logo_vertices(logo)[i].position, ld_logo_vertices(logo)[i].direction) >
          0);
  free(logo);
}

TEST(a_flat_logo_that_lies_on_the_floor_is_stood_up) {
  ld_logo *logo = finish_logo(make_box(ld_vec3(4, 0.1f, 1)), true);
  vec3s size = ld_box_size(logo->bounds);
  CHECK_NEAR(size.x / size.y, 4, 0.01);
  CHECK(ld_is_thin(logo->bounds));
  free(logo);
}

TEST(refinement_keeps_to_its_budget) {
  ld_mesh mesh = make_box(ld_vec3(1, 1, 1));
  ld_refine(&mesh, 0.001f, 500);
  CHECK(ld_mesh_triangle_count(&mesh) > 100 && ld_mesh_triangle_count(&mesh) <= 512);
  ld_mesh_destroy(&mesh);
}

TEST(random_concave_polygons_are_covered_exactly_once) {
  for (int round = 0; round < 200; round++) {
    ld_mesh mesh = {0};
    uint32_t count = 4 + random_below(20), corners[24];
    vec2s points[24];
    for (uint32_t i = 0; i < count; i++) {
      float angle = 2 * GLM_PIf * (float)i / (float)count, reach = random_between(0.1f, 1);
      points[i] = (vec2s){{reach * cosf(angle), reach * sinf(angle)}};
      corners[i] = ld_mesh_add_vertex(&mesh, ld_vertex_at(ld_vec3(points[i].x, 7, points[i].y)));
    }
    double shoelace = 0, covered = 0;
    for (uint32_t i = 0; i < count; i++)
      shoelace += glms_vec2_cross(points[i], points[(i + 1) % count]);
    ld_mesh_add_polygon(&mesh, corners, count);
    for (uint32_t i = 0; i < mesh.indices.count; i += 3)
      covered += glms_vec3_norm(ld_area_normal(
          ld_mesh_corner(&mesh, i), ld_mesh_corner(&mesh, i + 1), ld_mesh_corner(&mesh, i + 2)));
    CHECK(ld_mesh_triangle_count(&mesh) == count - 2);
    CHECK_NEAR(covered, shoelace, 1e-4);
    ld_mesh_destroy(&mesh);
  }
}

TEST(embers_start_by_area_and_not_by_vertex) {
  /* The two large faces have a third of the triangles, and 16 parts in 20.8 of the area. */
  ld_logo *logo = finish_logo(make_box(ld_vec3(2, 2, 0.3f)), false);
  enum { COUNT = 4000 };
  ld_vertex *points = ld_sample_surface(logo, COUNT, LD_SAMPLING_EMBERS);
  int on_faces = 0, in_middle = 0;
  for (int i = 0; i < COUNT; i++) {
    vec3s place = glms_vec3_abs(points[i].position);
    on_faces += place.z > 0.2999f;
    in_middle += place.x < 1 && place.y < 1;
  }
  CHECK_NEAR((double)on_faces / COUNT, 16 / 20.8, 0.01);
  CHECK_NEAR((double)in_middle / on_faces, 0.25, 0.02);
  free(points);
  free(logo);
}

/* A star with spikes of any length, a comb and a spiral, in any plane and either way round. */
TEST(a_concave_face_is_covered_exactly_once) {
  for (uint32_t round = 0; round < 90; round++) {
    uint32_t count = 8 + 4 * random_below(300), *corners = LD_NEW(uint32_t, count);
    mat4s turn = glms_euler_xyz(random_point(3));
    ld_mesh mesh = {0};
    for (uint32_t i = 0; i < count; i++) {
      float way = (float)(i < count / 2 ? i : count - 1 - i) / (float)count;
      float angle = round % 3 == 2 ? way * glm_min((float)count / 8, 40)
                                   : 2 * GLM_PIf * (float)i / (float)count;
      float radius = round % 3 == 2 ? angle + (i < count / 2 ? 4.0f : 1)
                     : round % 3    ? (float)(1 + i / 2 % 2)
                                    : random_between(0.1f, 2);
      corners[i] = ld_mesh_add_vertex(
          &mesh, ld_vertex_at(glms_mat4_mulv3(
                     turn, ld_vec3(radius * cosf(angle), radius * sinf(angle), 0), 1)));
    }
    ld_mesh_add_polygon(&mesh, corners, count);
    vec3s sum = ld_vec3(0, 0, 0);
    double covered = 0;
    for (uint32_t i = 0; i < mesh.indices.count; i += 3) {
      vec3s normal = ld_area_normal(ld_mesh_corner(&mesh, i), ld_mesh_corner(&mesh, i + 1),
                                    ld_mesh_corner(&mesh, i + 2));
      sum = glms_vec3_add(sum, normal);
      covered += glms_vec3_norm(normal);
    }
    CHECK(ld_mesh_triangle_count(&mesh) == count - 2);
    CHECK_NEAR(covered / glms_vec3_norm(sum), 1, 0.001);
    ld_mesh_destroy(&mesh);
    free(corners);
  }
}
