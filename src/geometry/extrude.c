#include "geometry/extrude.h"

#include "geometry/bevel.h"
#include "geometry/delaunay.h"
#include "geometry/prepare.h"

static const float SPACING = 0.075f;        /* Between vertices, in scene units. */
static const float FINEST_SPACING = 0.012f; /* Along a bevel. */
/* How far across a bevel its rings lie: at equal turns of a quarter circle. */
static const float RINGS[] = {0, 0.134f, 0.5f, 1};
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

static layout lay_out(const ld_outline *outline, vec2s size, float depth) {
  layout made = {.box = LD_EMPTY_BOX, .size = size};
  for (uint32_t i = 0; i < outline->points.count; i++) {
    vec2s p = outline->points.items[i];
    made.box = ld_box_include(made.box, ld_vec3(p.x, p.y, 0));
  }
  made.centre = ld_box_centre(made.box);
  made.scale = sqrtf(LD_LOGO_DIAGONAL * LD_LOGO_DIAGONAL - depth * depth) /
               glms_vec3_norm(ld_box_size(made.box));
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
static void add_lattice(ld_delaunay *face, const ld_outline *outline, const ld_bevel *bevel,
                        const layout *place) {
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
      if (!crowded[row * columns + column] &&
          !(bevel->width > 0 && ld_bevel_covers(bevel, lattice_point(place, column, row))))
        add_point(face, lattice_point(place, column, row));
  free(crowded);
}

/* Where a point of the face lies on the bevel. Zero is off it. */
typedef struct {
  vec2s outward; /* With y up. A corner has none of its own. */
  float drop;    /* 1 at the outline, and 0 where the rim meets the flat. */
} slope;

typedef struct {
  ld_mesh *mesh;
  ld_delaunay face;
  LD_LIST(slope) slopes; /* For the first of the face's points. */
  layout place;
  float depth;
  float bevel, bevel_height; /* Scene units. */
} solid;

static void join_loops(ld_delaunay *face, const uint32_t *points, ld_index_list loop_ends) {
  for (uint32_t loop = 0, first = 0; loop < loop_ends.count; first = loop_ends.items[loop++])
    for (uint32_t i = first, end = loop_ends.items[loop]; i < end; i++)
      ld_delaunay_add_rim(face, points[i], points[i + 1 < end ? i + 1 : first]);
}

static void triangulate(solid *s, const ld_outline *outline) {
  ld_outline fine = subdivide(outline, s->place.spacing);
  add_lattice(&s->face, &fine, &(ld_bevel){0}, &s->place);
  uint32_t *points = LD_NEW(uint32_t, fine.points.count);
  for (uint32_t i = 0; i < fine.points.count; i++)
    points[i] = add_point(&s->face, fine.points.items[i]);
  join_loops(&s->face, points, fine.loop_ends);
  free(points);
  ld_outline_destroy(&fine);
}

static uint32_t add_bevel_point(solid *s, ld_bevel_ray ray, float inset, float width) {
  while (s->slopes.count < s->face.points.count) LD_PUSH(s->slopes, (slope){0});
  uint32_t point = add_point(&s->face, glms_vec2_muladds(ray.inward, inset, ray.start));
  vec2s outward = {{-ray.inward.x, ray.inward.y}};
  if (point == s->slopes.count)
    LD_PUSH(s->slopes, (slope){ray.at_corner && inset == 0 ? glms_vec2_zero() : outward,
                               ld_saturate(1 - inset / width)});
  return point;
}

static void triangulate_bevelled(solid *s, const ld_outline *outline) {
  float spacing = glm_clamp(s->bevel / 2, FINEST_SPACING, SPACING) / s->place.scale;
  ld_bevel bevel = ld_bevel_make(outline, s->place.size, s->bevel / s->place.scale, spacing);
  add_lattice(&s->face, outline, &bevel, &s->place);
  uint32_t *starts = LD_NEW(uint32_t, bevel.rays.count), *ends = LD_NEW(uint32_t, bevel.rays.count);
  for (uint32_t i = 0; i < bevel.rays.count; i++) {
    ld_bevel_ray ray = bevel.rays.items[i];
    starts[i] = add_bevel_point(s, ray, 0, bevel.width);
    for (size_t ring = 1; RINGS[ring] * bevel.width < 0.8f * ray.length; ring++)
      add_bevel_point(s, ray, RINGS[ring] * bevel.width, bevel.width);
    ends[i] = add_bevel_point(s, ray, ray.length, bevel.width);
  }
  /* A ridge must be made of edges. Two rims on one edge cancel, and leave just the edge. */
  for (uint32_t i = 0; i < 2 * bevel.rays.count; i++)
    ld_delaunay_add_rim(&s->face, ends[i / 2], ends[bevel.side_ends[i / 2]]);
  join_loops(&s->face, starts, bevel.loop_ends);
  free(starts);
  free(ends);
  ld_bevel_destroy(&bevel);
}

typedef enum { FRONT, BACK } end_face;

static vec2s pixel_at(const solid *s, uint32_t edge) {
  ld_grid_point point = s->face.points.items[s->face.edges.items[edge].origin];
  return (vec2s){{(float)point.x / SUBPIXELS, -(float)point.y / SUBPIXELS}};
}

static slope slope_at(const solid *s, uint32_t edge) {
  uint32_t point = s->face.edges.items[edge].origin;
  return point < s->slopes.count ? s->slopes.items[point] : (slope){0};
}

/* The vertex where a half-edge starts. At a corner, it faces `outward`. */
static uint32_t vertex_on(const solid *s, uint32_t edge, end_face end, vec2s outward) {
  vec2s pixel = pixel_at(s, edge);
  slope at = slope_at(s, edge);
  float rise = sqrtf(1 - at.drop * at.drop), side = end == BACK ? -1 : 1;
  float front = s->depth / 2, z = side * (front - s->bevel_height * (1 - rise));
  float scale = s->place.scale * (1 + glm_min(front - z, HIDDEN_DEPTH) / (LD_EYE_DISTANCE - front));
  vec3s centre = s->place.centre;
  ld_vertex vertex =
      ld_vertex_at(ld_vec3((pixel.x - centre.x) * scale, (centre.y - pixel.y) * scale, z));
  vertex.uv = glms_vec2_div(pixel, s->place.size);
  if (s->bevel > 0) {
    outward = glms_vec2_scale_as(glms_vec2_norm2(at.outward) > 0 ? at.outward : outward,
                                 at.drop * s->bevel_height);
    ld_vertex_set_normal(&vertex, ld_vec3(outward.x, outward.y, side * rise * s->bevel));
  }
  return ld_mesh_add_vertex(s->mesh, vertex);
}

static void add_face(const solid *s, const bool *inside, end_face end) {
  for (uint32_t edge = 0; edge < s->face.edges.count; edge += 3) {
    if (!inside[edge / 3]) continue;
    vec2s outward = glms_vec2_zero();
    for (uint32_t k = 0; k < 3; k++)
      outward = glms_vec2_add(outward, slope_at(s, edge + k).outward);
    uint32_t a = vertex_on(s, edge, end, outward), b = vertex_on(s, edge + 1, end, outward);
    uint32_t c = vertex_on(s, edge + 2, end, outward);
    ld_mesh_add_triangle(s->mesh, a, end == FRONT ? b : c, end == FRONT ? c : b);
  }
}

static void add_wall(const solid *s, const bool *inside) {
  for (uint32_t edge = 0; edge < s->face.edges.count; edge++) {
    if (!inside[edge / 3] || !s->face.edges.items[edge].rim) continue;
    uint32_t next = ld_next_edge(edge);
    vec2s along = glms_vec2_sub(pixel_at(s, next), pixel_at(s, edge)),
          outward = {{-along.y, -along.x}};
    uint32_t a = vertex_on(s, edge, FRONT, outward), b = vertex_on(s, next, FRONT, outward);
    uint32_t a_back = vertex_on(s, edge, BACK, outward), b_back = vertex_on(s, next, BACK, outward);
    ld_mesh_add_triangle(s->mesh, a, a_back, b);
    ld_mesh_add_triangle(s->mesh, b, a_back, b_back);
  }
}

/* Keeps the front face alone: the triangles before the first that leaves its plane. */
static void flatten(ld_mesh *mesh, ld_base_material material) {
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

void ld_extrude(const ld_outline *outline, vec2s size, float depth, float bevel,
                ld_base_material material, ld_mesh *mesh) {
  /* A flat logo borrows its directions from a solid one, so that its rim swells outward too. */
  solid s = {.mesh = mesh,
             .place = lay_out(outline, size, depth),
             .depth = depth > 0 ? glm_max(depth, 0.001f) : HIDDEN_DEPTH,
             .face = ld_delaunay_make((int32_t)((size.x + size.y + 16) * 2 * SUBPIXELS)),
             .bevel = bevel,
             .bevel_height = glm_min(bevel, 0.45f * depth)};
  (bevel > 0 ? triangulate_bevelled : triangulate)(&s, outline);
  bool *inside = ld_delaunay_find_inside(&s.face);

  /* Front to back: a translucent front then hides the rest of the solid, and is not doubled. */
  add_face(&s, inside, FRONT);
  add_wall(&s, inside);
  add_face(&s, inside, BACK);
  ld_mesh_end_part(mesh, material);
  free(inside);
  free(s.slopes.items);
  ld_delaunay_destroy(&s.face);
  if (!mesh->indices.count) return;

  ld_prepare(mesh);
  if (depth == 0) flatten(mesh, material);
}
