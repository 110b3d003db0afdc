#include "geometry/creases.h"

/* How much of a triangle's height a rim may take, and how fast it may widen again from there. */
static const float DEEPEST = 0.3f, STEEPEST = 0.06f;
enum { EVENING_PASSES = 6 };

/* One end of an edge, for all the triangles that meet along it. */
typedef struct {
  vec3s normal;       /* The sum of theirs. */
  uint32_t unmatched; /* Zero if they pair up on the same vertices, and so are one face. */
} edge_end;

/* How a vertex moves into its face. The offset is zero for one that is on no rim. */
typedef struct {
  vec3s offset;
  vec2s uv;
  float scale; /* How much of both is taken. */
} inset;

typedef struct {
  ld_mesh faces; /* Two triangles share a vertex only where no crease parts them. */
  ld_mesh edges; /* A vertex for each edge_end. Its direction is where the other end is. */
  edge_end *ends;
  inset *insets;
} rounding;

static uint32_t next(uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

static vec3s area_normal_at(const ld_mesh *mesh, uint32_t corner) {
  corner -= corner % 3;
  return ld_area_normal(ld_mesh_corner(mesh, corner), ld_mesh_corner(mesh, corner + 1),
                        ld_mesh_corner(mesh, corner + 2));
}

static ld_vertex *vertex_at(const ld_mesh *mesh, uint32_t corner) {
  return &mesh->vertices.items[mesh->indices.items[corner]];
}

/* Across the edge that starts at this corner, into its triangle. It is as long as the edge, times
 * twice the area. */
static vec3s inward_from(const ld_mesh *mesh, uint32_t corner) {
  return glms_vec3_cross(
      area_normal_at(mesh, corner),
      glms_vec3_sub(ld_mesh_corner(mesh, next(corner)), ld_mesh_corner(mesh, corner)));
}

static edge_end *end_at(rounding *r, uint32_t corner, uint32_t other) {
  ld_vertex key = {ld_mesh_corner(&r->faces, corner), ld_mesh_corner(&r->faces, other)};
  return &r->ends[ld_mesh_add_vertex(&r->edges, key)];
}

static bool has_rim(rounding *r, uint32_t corner) {
  return end_at(r, corner, next(corner))->unmatched || end_at(r, next(corner), corner)->unmatched;
}

static void find_faces(const ld_mesh *mesh, rounding *r) {
  for (uint32_t i = 0; i < mesh->indices.count; i++) {
    ld_vertex vertex = *vertex_at(mesh, i);
    bool faceted = !(vertex.normal[0] | vertex.normal[1] | vertex.normal[2]);
    if (faceted) ld_vertex_set_normal(&vertex, area_normal_at(mesh, i));
    /* Rounded, or the triangles of one flat face would differ. */
    vertex.direction = ld_unit(ld_vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
    LD_PUSH(r->faces.indices, ld_mesh_add_vertex(&r->faces, vertex));
  }
  for (uint32_t i = 0; i < mesh->indices.count; i++)
    for (uint32_t other = next(i); other != i; other = next(other)) {
      edge_end *end = end_at(r, i, other);
      end->normal = glms_vec3_add(end->normal, vertex_at(&r->faces, i)->direction);
      end->unmatched ^= r->faces.indices.items[i] + 1;
    }
}

static void find_insets(rounding *r, float width) {
  const ld_mesh *faces = &r->faces;
  for (uint32_t i = 0; i < faces->indices.count; i++)
    for (uint32_t k = 0; k < 2 && has_rim(r, i); k++) {
      inset *in = &r->insets[faces->indices.items[k ? next(i) : i]];
      in->offset = glms_vec3_add(in->offset, ld_unit(inward_from(faces, i)));
    }
  /* The sum of two edges' inward directions, scaled so, lies `width` from both. */
  for (uint32_t i = 0; i < faces->vertices.count; i++)
    r->insets[i].scale = 2 * width / glm_max(glms_vec3_norm2(r->insets[i].offset), 0.5f);
  for (uint32_t i = 0; i < faces->indices.count; i++) {
    inset *in = &r->insets[faces->indices.items[i]];
    float area = glms_vec3_norm2(area_normal_at(faces, i));
    if (area < 1e-12f) continue;
    in->uv = glms_vec2_zero();
    /* How the offset changes the weight of each corner of the triangle. */
    for (uint32_t k = 0, corner = i; k < 3; k++, corner = next(corner)) {
      float change = glms_vec3_dot(in->offset, inward_from(faces, next(corner))) / area;
      in->uv = glms_vec2_muladds(vertex_at(faces, corner)->uv, change, in->uv);
      if (k == 0 && -change * in->scale > DEEPEST) in->scale = DEEPEST / -change;
    }
  }
}

/* A rim that narrowed at one vertex alone would look chipped. */
static void even_out(rounding *r) {
  const ld_mesh *faces = &r->faces;
  for (int pass = 0; pass < EVENING_PASSES; pass++)
    for (uint32_t i = 0; i < faces->indices.count; i++) {
      float *from = &r->insets[faces->indices.items[i]].scale,
            *to = &r->insets[faces->indices.items[next(i)]].scale;
      float most =
          glm_min(*from, *to) +
          STEEPEST * glms_vec3_distance(ld_mesh_corner(faces, i), ld_mesh_corner(faces, next(i)));
      *from = glm_min(*from, most), *to = glm_min(*to, most);
    }
}

static uint32_t add_inner(const rounding *r, uint32_t corner, ld_mesh *mesh) {
  ld_vertex vertex = *vertex_at(&r->faces, corner);
  const inset *in = &r->insets[r->faces.indices.items[corner]];
  vertex.position = glms_vec3_muladds(in->offset, in->scale, vertex.position);
  vertex.uv = glms_vec2_muladds(in->uv, in->scale, vertex.uv);
  return ld_mesh_add_vertex(mesh, vertex);
}

static uint32_t add_outer(rounding *r, uint32_t corner, uint32_t other, ld_mesh *mesh) {
  ld_vertex vertex = *vertex_at(&r->faces, corner);
  ld_vertex_set_normal(&vertex, end_at(r, corner, other)->normal);
  return ld_mesh_add_vertex(mesh, vertex);
}

static void add_triangle(rounding *r, uint32_t first, ld_mesh *mesh) {
  uint32_t inner[3];
  for (uint32_t k = 0; k < 3; k++) inner[k] = add_inner(r, first + k, mesh);
  ld_mesh_add_triangle(mesh, inner[0], inner[1], inner[2]);
  for (uint32_t from = first; from < first + 3; from++) {
    if (!has_rim(r, from)) continue;
    uint32_t to = next(from), start = add_outer(r, from, to, mesh);
    ld_mesh_add_triangle(mesh, start, add_outer(r, to, from, mesh), inner[to % 3]);
    ld_mesh_add_triangle(mesh, start, inner[to % 3], inner[from % 3]);
  }
}

void ld_round_creases(ld_mesh *mesh, float width) {
  if (!mesh->indices.count) return;
  rounding r = {.ends = LD_NEW(edge_end, (size_t)mesh->indices.count * 2),
                .insets = LD_NEW(inset, mesh->indices.count)};
  find_faces(mesh, &r);
  find_insets(&r, width);
  even_out(&r);
  ld_mesh_forget_vertices(mesh);
  mesh->vertices.count = mesh->indices.count = 0;
  for (uint32_t i = 0, triangle = 0; i < mesh->parts.count; i++) {
    ld_part *part = &mesh->parts.items[i];
    for (; triangle < part->end; triangle++) add_triangle(&r, triangle * 3, mesh);
    part->end = ld_mesh_triangle_count(mesh);
  }
  ld_mesh_destroy(&r.faces);
  ld_mesh_destroy(&r.edges);
  free(r.ends);
  free(r.insets);
}
