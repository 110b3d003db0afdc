#include "geometry/extrude.h"

#include "geometry/delaunay.h"
#include "geometry/prepare.h"

static const float SPACING = 0.075f; /* Between vertices, in scene units. */
static const float SUBPIXELS = 128;
/* This much of the wall follows the camera's lines of sight, so that at rest the face hides it and
 * the logo is no bolder than its picture. Anything deeper shows. */
static const float HIDDEN_DEPTH = 0.1f;

/* Where the picture's pixels go in the scene. */
typedef struct {
  ld_box box; /* The outline's, in pixels. */
  vec3s centre;
  vec2s size;
  float scale, spacing; /* Units in a pixel; pixels between vertices. */
} layout;

static layout lay_out(const ld_outline *outline, vec2s size, bool keep_margins, float depth) {
  layout made = {.box = LD_EMPTY_BOX, .size = size};
  for (uint32_t i = 0; i < outline->points.count; i++) {
    vec2s p = outline->points.items[i];
    made.box = ld_box_include(made.box, ld_vec3(p.x, p.y, 0));
  }
  ld_box fitted = keep_margins ? (ld_box){.max = ld_vec3(size.x, size.y, 0)} : made.box;
  made.centre = ld_box_centre(fitted);
  made.scale = sqrtf(LD_LOGO_DIAGONAL * LD_LOGO_DIAGONAL - depth * depth) /
               glms_vec3_norm(ld_box_size(fitted));
  made.spacing = SPACING / made.scale;
  return made;
}

/* The triangulation has y up, so that its triangles face the camera. */
static uint32_t add_point(ld_delaunay *face, vec2s pixel) {
  return ld_delaunay_add_point(face, (ld_grid_point){(int32_t)rintf(pixel.x * SUBPIXELS),
                                                     (int32_t)rintf(-pixel.y * SUBPIXELS)});
}

/* The same loops, with no side much longer than the spacing. */
static ld_outline subdivide(const ld_outline *outline, float spacing) {
  ld_outline fine = {0};
  for (uint32_t loop = 0, first = 0; loop < outline->loop_ends.count; loop++) {
    uint32_t end = outline->loop_ends.items[loop];
    for (uint32_t i = first; i < end; i++) {
      vec2s a = outline->points.items[i], b = outline->points.items[i + 1 < end ? i + 1 : first];
      int steps = (int)ceilf(glms_vec2_distance(a, b) / spacing);
      for (int step = 0; step < steps; step++)
        LD_PUSH(fine.points, glms_vec2_lerp(a, b, (float)step / (float)steps));
    }
    LD_PUSH(fine.loop_ends, fine.points.count);
    first = end;
  }
  return fine;
}

static vec2s lattice_point(const layout *place, int column, int row) {
  return (vec2s){{place->box.min.x + ((float)column + (row % 2 ? 0.5f : 0)) * place->spacing,
                  place->box.min.y + (float)row * place->spacing}};
}

/* Spreads points over the outline's box, but for where they would crowd the outline. */
static void add_lattice(ld_delaunay *face, const ld_outline *outline, const layout *place) {
  vec3s size = ld_box_size(place->box);
  int columns = (int)(size.x / place->spacing) + 2, rows = (int)(size.y / place->spacing) + 2;
  bool *crowded = LD_NEW(bool, (size_t)columns *rows);
  for (uint32_t i = 0; i < outline->points.count; i++) {
    vec2s p = outline->points.items[i];
    int left = (int)((p.x - place->box.min.x) / place->spacing) - 1;
    int top = (int)((p.y - place->box.min.y) / place->spacing);
    for (int row = top; row < ld_min(top + 2, rows); row++)
      for (int column = ld_max(left, 0); column < ld_min(left + 3, columns); column++)
        if (glms_vec2_distance(p, lattice_point(place, column, row)) < 0.62f * place->spacing)
          crowded[row * columns + column] = true;
  }
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (!crowded[row * columns + column]) add_point(face, lattice_point(place, column, row));
  free(crowded);
}

static ld_delaunay triangulate(const ld_outline *outline, const layout *place) {
  ld_delaunay face =
      ld_delaunay_make((int32_t)((place->size.x + place->size.y + 16) * 2 * SUBPIXELS));
  ld_outline fine = subdivide(outline, place->spacing);
  add_lattice(&face, &fine, place);
  uint32_t *points = LD_NEW(uint32_t, fine.points.count);
  for (uint32_t i = 0; i < fine.points.count; i++)
    points[i] = add_point(&face, fine.points.items[i]);
  for (uint32_t loop = 0, first = 0; loop < fine.loop_ends.count; loop++) {
    uint32_t end = fine.loop_ends.items[loop];
    for (uint32_t i = first; i < end; i++)
      ld_delaunay_add_rim(&face, points[i], points[i + 1 < end ? i + 1 : first]);
    first = end;
  }
  free(points);
  ld_outline_destroy(&fine);
  return face;
}

typedef struct {
  ld_mesh *mesh;
  const ld_delaunay *face;
  layout place;
  float depth;
} solid;

typedef enum { FRONT, BACK } end_face;

/* The vertex where a half-edge starts. */
static uint32_t vertex_on(const solid *s, uint32_t edge, end_face end) {
  ld_grid_point point = s->face->points.items[s->face->edges.items[edge].origin];
  vec2s pixel = {{(float)point.x / SUBPIXELS, -(float)point.y / SUBPIXELS}};
  vec3s centre = s->place.centre;
  float scale = s->place.scale, z = s->depth / 2;
  if (end == BACK) scale *= 1 + glm_min(s->depth, HIDDEN_DEPTH) / (LD_EYE_DISTANCE - z);
  ld_vertex vertex = ld_vertex_at(
      ld_vec3((pixel.x - centre.x) * scale, (centre.y - pixel.y) * scale, end == BACK ? -z : z));
  vertex.uv = glms_vec2_div(pixel, s->place.size);
  return ld_mesh_add_vertex(s->mesh, vertex);
}

static void add_face(const solid *s, const bool *inside, end_face end) {
  for (uint32_t edge = 0; edge < s->face->edges.count; edge += 3) {
    if (!inside[edge / 3]) continue;
    uint32_t a = vertex_on(s, edge, end), b = vertex_on(s, edge + 1, end);
    uint32_t c = vertex_on(s, edge + 2, end);
    ld_mesh_add_triangle(s->mesh, a, end == FRONT ? b : c, end == FRONT ? c : b);
  }
}

static void add_wall(const solid *s, const bool *inside) {
  for (uint32_t edge = 0; edge < s->face->edges.count; edge++) {
    if (!inside[edge / 3] || !s->face->edges.items[edge].rim) continue;
    uint32_t a = vertex_on(s, edge, FRONT), b = vertex_on(s, ld_next_edge(edge), FRONT);
    uint32_t a_back = vertex_on(s, edge, BACK), b_back = vertex_on(s, ld_next_edge(edge), BACK);
    ld_mesh_add_triangle(s->mesh, a, a_back, b);
    ld_mesh_add_triangle(s->mesh, b, a_back, b_back);
  }
}

/* Keeps the front face alone: the triangles before the first that leaves its plane. */
static void flatten(ld_mesh *mesh, ld_material material) {
  ld_mesh flat = {0};
  float front = ld_mesh_corner(mesh, 0).z;
  for (uint32_t i = 0; i < mesh->indices.count && ld_mesh_corner(mesh, i).z == front; i++) {
    ld_vertex vertex = mesh->vertices.items[mesh->indices.items[i]];
    vertex.position.z = 0;
    uint32_t index = ld_mesh_add_vertex(&flat, vertex);
    LD_PUSH(flat.indices, index);
  }
  flat.indices.count -= flat.indices.count % 3;
  ld_mesh_end_part(&flat, material);
  ld_mesh_destroy(mesh);
  *mesh = flat;
}

void ld_extrude(const ld_outline *outline, vec2s size, bool keep_margins, float depth,
                ld_material material, ld_mesh *mesh) {
  /* A flat logo borrows its directions from a solid one, so that its rim swells outward too. */
  solid s = {.mesh = mesh,
             .place = lay_out(outline, size, keep_margins, depth),
             .depth = depth > 0 ? glm_max(depth, 0.001f) : HIDDEN_DEPTH};
  ld_delaunay face = triangulate(outline, &s.place);
  s.face = &face;
  bool *inside = ld_delaunay_find_inside(&face);

  /* Front to back: translucent paint then hides the rest of the solid, and is not doubled. */
  add_face(&s, inside, FRONT);
  add_wall(&s, inside);
  add_face(&s, inside, BACK);
  ld_mesh_end_part(mesh, material);
  free(inside);
  ld_delaunay_destroy(&face);
  if (!mesh->indices.count) return;

  ld_prepare(mesh);
  if (depth == 0) flatten(mesh, material);
}
