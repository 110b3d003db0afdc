#include "scene/triage.h"

#include <string.h>

/* Beyond this, sorting and uploading indices on every frame costs more than it saves. */
enum { MOST_TRIANGLES = 200000, TILES = 64 };
/* The shader's strength passes 0.99, where nothing is left, at a field of 0.99 ^ 2.5. */
static const float GONE_FIELD = 0.976f;

static ld_rect whole_canvas(const ld_frame *frame) {
  return (ld_rect){0, 0, frame->width, frame->height};
}

/* From the logo to pixels, before the division by w. */
static mat4s screen_matrix(const ld_frame *frame) {
  float x = (float)frame->width / 2, y = (float)frame->height / 2;
  mat4s viewport = {{{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, 1, 0}, {x, y, 0, 1}}};
  const ld_look *look = &frame->uniforms.look;
  return glms_mat4_mul(viewport, glms_mat4_mul(look->view_projection, look->model));
}

static inline ld_pixel_place place_of(mat4s to_screen, vec3s position) {
  vec4s projected = glms_mat4_mulv(to_screen, glms_vec4(position, 1));
  const float far_out = 16000;
  float scale = 1 / projected.w;
  return (ld_pixel_place){(int16_t)glm_clamp(projected.x * scale, -far_out, far_out),
                          (int16_t)glm_clamp(projected.y * scale, -far_out, far_out)};
}

/* A pixel of slack on each side covers rounding, here and on the GPU. */
static ld_rect around(ld_pixel_place place) {
  return (ld_rect){place.x - 1, place.y - 1, place.x + 2, place.y + 2};
}

/* Finds the pixels that the logo may touch. Returns false if some of it is behind the camera. */
static bool find_reach(const ld_frame *frame, ld_rect *reach) {
  const ld_look *look = &frame->uniforms.look;
  float swelling = look->offset_distance + look->swell;
  ld_box box = {glms_vec3_subs(frame->logo->bounds.min, swelling),
                glms_vec3_adds(frame->logo->bounds.max, swelling)};
  mat4s to_screen = screen_matrix(frame);
  ld_rect covered = LD_EMPTY_RECT;
  *reach = whole_canvas(frame);
  for (int i = 0; i < 8; i++) {
    vec3s corner = ld_box_corner(box, i);
    if (glms_mat4_mulv(to_screen, glms_vec4(corner, 1)).w < 0.5f) return false;
    covered = ld_rect_union(covered, around(place_of(to_screen, corner)));
  }
  *reach = covered;
  return true;
}

static void measure_edges(ld_triage *triage, const ld_logo *logo) {
  triage->longest_edges = LD_NEW(float, logo->vertex_count);
  triage->vertex_fates = LD_NEW(uint8_t, logo->vertex_count);
  triage->places = LD_NEW(ld_pixel_place, logo->vertex_count);
  triage->rest_places = LD_NEW(ld_pixel_place, logo->vertex_count);
  triage->fates = LD_NEW(uint8_t, logo->triangle_count);
  for (uint32_t triangle = 0; triangle < logo->triangle_count; triangle++) {
    float longest = 0;
    for (uint32_t k = 0; k < 3; k++)
      longest = glm_max(longest,
                        glms_vec3_distance(ld_logo_corner(logo, triangle, k)->position,
                                           ld_logo_corner(logo, triangle, (k + 1) % 3)->position));
    for (uint32_t k = 0; k < 3; k++) {
      float *known = &triage->longest_edges[ld_logo_indices(logo)[triangle * 3 + k]];
      *known = glm_max(*known, longest);
    }
  }
}

/* A ball is convex, so a triangle is inside it if its corners are. Outside is harder: a triangle
 * with edges up to L can come nearer than its corners, though only by L^2 / 3 in squared distance.
 */
static bool is_clear_of(float radius, float distance2, float longest_edge) {
  return radius <= 0 || distance2 - longest_edge * longest_edge / 3 > radius * radius;
}

static bool is_within(float radius, float distance2) {
  return radius > 0 && distance2 < radius * radius;
}

static void project_at_rest(ld_triage *triage, const ld_frame *frame) {
  mat4s to_screen = screen_matrix(frame);
  const ld_vertex *vertices = ld_logo_vertices(frame->logo);
  for (uint32_t i = 0, count = frame->logo->vertex_count; i < count; i++)
    triage->rest_places[i] = place_of(to_screen, vertices[i].position);
}

/* Moves each vertex as surface.vert will, and notes where it lands and what it can vouch for. */
static void sort_vertices(ld_triage *triage, const ld_frame *frame) {
  const ld_look look = frame->uniforms.look;
  const ld_moment now = frame->uniforms.trail[0];
  const float slack = 1e-4f, outer = now.radius + look.transition_size;
  mat4s to_screen = screen_matrix(frame);
  /* The model matrix keeps lengths, so the centre can come to the vertices. */
  vec3s centre = glms_mat4_mulv3(glms_mat4_inv(look.model), now.centre, 1);
  const ld_vertex *vertices = ld_logo_vertices(frame->logo);
  for (uint32_t i = 0, count = frame->logo->vertex_count; i < count; i++) {
    vec3s position = vertices[i].position;
    float distance2 = glms_vec3_distance2(position, centre), edge = triage->longest_edges[i];
    if (look.reveal ? is_within(now.radius - slack, distance2)
                    : is_clear_of(outer + slack, distance2, edge)) {
      triage->vertex_fates[i] = LD_SOLID;
      triage->places[i] = triage->rest_places[i];
      continue;
    }
    float x = ld_saturate((sqrtf(distance2) - now.radius) / look.transition_size);
    position = glms_vec3_muladds(vertices[i].direction,
                                 (look.reveal ? x : 1 - x) * look.offset_distance, position);
    distance2 = glms_vec3_distance2(position, centre);
    bool gone = look.reveal ? is_clear_of(now.radius + GONE_FIELD * look.transition_size, distance2,
                                          edge + 2 * look.offset_distance)
                            : is_within(outer - GONE_FIELD * look.transition_size, distance2);
    triage->vertex_fates[i] = gone ? LD_GONE : LD_BAND;
    triage->places[i] = place_of(to_screen, position);
  }
}

static inline ld_rect rect_of(const ld_pixel_place *places, const uint32_t *corners) {
  return ld_rect_union(around(places[corners[0]]),
                       ld_rect_union(around(places[corners[1]]), around(places[corners[2]])));
}

/* Returns the pixels that can differ from the last frame, if that was sorted too. */
static ld_rect sort_triangles(ld_triage *triage, const ld_logo *logo) {
  ld_rect band = LD_EMPTY_RECT, changed = triage->band;
  const uint8_t *vouched = triage->vertex_fates;
  const uint32_t *corners = ld_logo_indices(logo);
  for (uint32_t i = 0, count = logo->triangle_count; i < count; i++, corners += 3) {
    uint8_t fate = vouched[corners[0]] & vouched[corners[1]] & vouched[corners[2]];
    if (fate == LD_BAND) band = ld_rect_union(band, rect_of(triage->places, corners));
    if ((fate ^ triage->fates[i]) & LD_SOLID)
      changed = ld_rect_union(changed, rect_of(triage->rest_places, corners));
    triage->fates[i] = fate;
  }
  triage->band = band;
  return ld_rect_union(changed, band);
}

/* Which tiles of the dirty rectangle the band has reached so far, a bit for each. */
typedef struct {
  ld_rect area;
  int shift_x, shift_y;
  uint64_t rows[TILES];
} tile_mask;

static tile_mask tile_mask_over(ld_rect area) {
  tile_mask mask = {.area = area};
  while ((area.right - area.left) >> mask.shift_x >= TILES) mask.shift_x++;
  while ((area.top - area.bottom) >> mask.shift_y >= TILES) mask.shift_y++;
  return mask;
}

/* Returns whether `rect`, which lies within the mask, meets a marked tile. Marks it if asked. */
static inline bool visit_tiles(tile_mask *mask, ld_rect rect, bool mark) {
  int left = (rect.left - mask->area.left) >> mask->shift_x;
  int right = (rect.right - 1 - mask->area.left) >> mask->shift_x;
  int top = (rect.top - 1 - mask->area.bottom) >> mask->shift_y;
  uint64_t columns = (UINT64_MAX << left) & (UINT64_MAX >> (TILES - 1 - right)), met = 0;
  for (int row = (rect.bottom - mask->area.bottom) >> mask->shift_y; row <= top; row++) {
    met |= mask->rows[row] & columns;
    if (mark) mask->rows[row] |= columns;
  }
  return met != 0;
}

/* The solid triangles go first, with the cheap shader. A grain's soft rim blends with whatever was
 * drawn before it, so a solid triangle that follows the band on the same pixels must still follow
 * it. In a translucent logo everything blends, and so everything keeps its turn. */
static void gather_part(ld_triage *triage, const ld_logo *logo, uint32_t part, tile_mask *mask) {
  const ld_part *parts = ld_logo_parts(logo);
  bool blends = logo->flags & LD_LOGO_TRANSLUCENT;
  ld_index_list *early = &triage->indices, *late = &triage->late;
  ld_batch solid = {early->count, 0, part, true}, band = {late->count, 0, part, false};
  for (uint32_t i = part ? parts[part - 1].end : 0; i < parts[part].end; i++) {
    if (triage->fates[i] == LD_GONE) continue;
    const uint32_t *corners = &ld_logo_indices(logo)[(size_t)i * 3];
    ld_rect rect = ld_rect_intersection(rect_of(triage->places, corners), mask->area);
    if (ld_rect_is_empty(rect)) continue;
    bool in_band = triage->fates[i] == LD_BAND;
    ld_index_list *list = visit_tiles(mask, rect, in_band) || in_band || blends ? late : early;
    memcpy(&list->items[list->count], corners, 3 * sizeof *corners);
    list->count += 3;
  }
  solid.count = early->count - solid.first;
  band.count = late->count - band.first;
  if (solid.count) LD_PUSH(triage->batches, solid);
  if (band.count) LD_PUSH(triage->late_batches, band);
}

static ld_plan gather(ld_triage *triage, const ld_logo *logo, ld_rect area) {
  ld_index_list *indices = &triage->indices, *late = &triage->late;
  size_t most = (size_t)logo->triangle_count * 3;
  indices->items = ld_reserve(indices->items, &indices->capacity, most, sizeof(uint32_t));
  late->items = ld_reserve(late->items, &late->capacity, most, sizeof(uint32_t));
  indices->count = late->count = triage->batches.count = triage->late_batches.count = 0;

  tile_mask mask = tile_mask_over(area);
  for (uint32_t part = 0; part < logo->part_count; part++) gather_part(triage, logo, part, &mask);
  for (uint32_t i = 0; i < triage->late_batches.count; i++) {
    triage->late_batches.items[i].first += indices->count;
    LD_PUSH(triage->batches, triage->late_batches.items[i]);
  }
  memcpy(&indices->items[indices->count], late->items, late->count * sizeof(uint32_t));
  return (ld_plan){area,
                   area,
                   triage->batches.items,
                   indices->items,
                   triage->batches.count,
                   indices->count + late->count};
}

ld_plan ld_triage_plan_plainly(ld_triage *triage, const ld_frame *frame) {
  const ld_part *parts = ld_logo_parts(frame->logo);
  triage->batches.count = 0;
  for (uint32_t i = 0, first = 0; !frame->gone && i < frame->logo->part_count;
       first = parts[i++].end)
    LD_PUSH(triage->batches, (ld_batch){first * 3, (parts[i].end - first) * 3, i, false});
  ld_rect all = whole_canvas(frame);
  return (ld_plan){all, all, triage->batches.items, NULL, triage->batches.count, 0};
}

static bool same_look(const ld_look *a, const ld_look *b) {
  return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

ld_plan ld_triage_plan(ld_triage *triage, const ld_frame *frame) {
  ld_rect reach;
  bool sortable =
      find_reach(frame, &reach) && frame->logo->triangle_count <= MOST_TRIANGLES &&
      (frame->features & (LD_POINTER | LD_PROGRESS | LD_STEP_VIEW | LD_TRAVELLING)) == LD_POINTER;
  bool continues = triage->sorted && triage->features == frame->features &&
                   same_look(&triage->look, &frame->uniforms.look);
  bool overlaid = frame->ember_count || frame->grid;
  bool bounded = triage->remembers && !overlaid && !triage->overlaid;
  ld_rect dirty = bounded ? ld_rect_union(triage->reach, reach) : whole_canvas(frame);
  if (sortable) {
    if (!triage->fates) measure_edges(triage, frame->logo);
    if (!continues) project_at_rest(triage, frame);
    sort_vertices(triage, frame);
    ld_rect changed = sort_triangles(triage, frame->logo);
    if (continues && bounded) dirty = changed;
  }
  dirty = ld_rect_intersection(dirty, whole_canvas(frame));
  triage->remembers = true;
  triage->sorted = sortable;
  triage->look = frame->uniforms.look;
  triage->features = frame->features;
  triage->reach = reach;
  triage->overlaid = overlaid;

  if (ld_rect_is_empty(dirty)) return (ld_plan){0};
  ld_rect area = frame->ember_count && !frame->grid ? ld_rect_intersection(dirty, reach) : dirty;
  if (ld_rect_is_empty(area)) return (ld_plan){.dirty = dirty};
  ld_plan plan =
      sortable ? gather(triage, frame->logo, area) : ld_triage_plan_plainly(triage, frame);
  plan.dirty = dirty;
  plan.multisampled = area;
  return plan;
}

void ld_triage_reset(ld_triage *triage) {
  void *blocks[] = {triage->longest_edges, triage->vertex_fates,  triage->fates,
                    triage->places,        triage->rest_places,   triage->indices.items,
                    triage->late.items,    triage->batches.items, triage->late_batches.items};
  for (size_t i = 0; i < LD_COUNT_OF(blocks); i++) free(blocks[i]);
  *triage = (ld_triage){0};
}
