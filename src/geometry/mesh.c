#include "geometry/mesh.h"

#include <string.h>

_Static_assert(sizeof(ld_vertex) == 44, "padding would make equal vertices differ");

ld_vertex ld_vertex_at(vec3s position) {
  /* Adding zero turns -0 into 0, whose bytes differ. */
  return (ld_vertex){.position = glms_vec3_adds(position, 0),
                     .colour = {UINT16_MAX, UINT16_MAX, UINT16_MAX, UINT16_MAX}};
}

void ld_vertex_set_colour(ld_vertex *vertex, vec4s linear) {
  for (int i = 0; i < 4; i++)
    vertex->colour[i] = (uint16_t)rintf(ld_saturate(linear.raw[i]) * UINT16_MAX);
}

void ld_vertex_set_normal(ld_vertex *vertex, vec3s normal) {
  vertex->direction = ld_unit(normal);
  for (int i = 0; i < 3; i++)
    vertex->normal[i] = (int8_t)rintf(glm_clamp(vertex->direction.raw[i], -1, 1) * INT8_MAX);
}

static float mix(float a, float b, float share) { return a * (1 - share) + b * share; }

ld_vertex ld_vertex_mix(const ld_vertex *a, const ld_vertex *b, float share) {
  ld_vertex mixed = {0};
  for (int i = 0; i < 3; i++) {
    mixed.position.raw[i] = mix(a->position.raw[i], b->position.raw[i], share);
    mixed.direction.raw[i] = mix(a->direction.raw[i], b->direction.raw[i], share);
    mixed.normal[i] = (int8_t)rintf(mix(a->normal[i], b->normal[i], share));
  }
  for (int i = 0; i < 2; i++) mixed.uv.raw[i] = mix(a->uv.raw[i], b->uv.raw[i], share);
  for (int i = 0; i < 4; i++)
    mixed.colour[i] = (uint16_t)rintf(mix(a->colour[i], b->colour[i], share));
  return mixed;
}

/* A slot holds an index plus one, under the top bits of its hash. Those settle most mismatches
 * without a look at the vertex, which would miss the cache. */
enum { INDEX_BITS = 24, INDEX_MASK = (1 << INDEX_BITS) - 1 };

static uint32_t hash(const ld_vertex *vertex, uint32_t key_size) {
  uint32_t words[sizeof *vertex / 4];
  memcpy(words, vertex, sizeof words);
  uint32_t state = 0;
  for (uint32_t i = 0; i < key_size / 4; i++) {
    state = (state ^ words[i]) * 0x9e3779b1u;
    state ^= state >> 15;
  }
  return state * 0x85ebca6bu ^ state >> 13;
}

static bool same_key(const ld_vertex *a, const ld_vertex *b, uint32_t key_size) {
  return memcmp((const char *)a, (const char *)b, key_size) == 0;
}

static void grow(ld_vertex_set *set, const ld_vertex *vertices) {
  ld_vertex_set old = *set;
  set->slot_count = old.slot_count ? old.slot_count * 4 : 1024;
  set->slots = LD_NEW(uint32_t, set->slot_count);
  set->count = 0;
  for (uint32_t i = 0; i < old.slot_count; i++)
    if (old.slots[i]) ld_vertex_set_add(set, vertices, (old.slots[i] & INDEX_MASK) - 1);
  free(old.slots);
}

uint32_t ld_vertex_set_add(ld_vertex_set *set, const ld_vertex *vertices, uint32_t index) {
  if (set->count >= set->slot_count / 4 * 3) grow(set, vertices);
  uint32_t code = hash(&vertices[index], set->key_size);
  uint32_t tag = code >> INDEX_BITS << INDEX_BITS;
  for (uint32_t probe = code;; probe++) {
    uint32_t *slot = &set->slots[probe & (set->slot_count - 1)];
    if (!*slot) {
      *slot = tag | (index + 1);
      set->count++;
      return index;
    }
    uint32_t found = (*slot ^ tag) - 1;
    if (found < INDEX_MASK && same_key(&vertices[found], &vertices[index], set->key_size))
      return found;
  }
}

uint32_t ld_mesh_add_vertex(ld_mesh *mesh, ld_vertex vertex) {
  uint32_t added = mesh->vertices.count;
  LD_PUSH(mesh->vertices, vertex);
  mesh->known.key_size = sizeof vertex;
  uint32_t index = ld_vertex_set_add(&mesh->known, mesh->vertices.items, added);
  if (index != added) mesh->vertices.count--;
  return index;
}

void ld_mesh_forget_vertices(ld_mesh *mesh) {
  free(mesh->known.slots);
  mesh->known = (ld_vertex_set){0};
}

void ld_mesh_add_triangle(ld_mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
  LD_PUSH(mesh->indices, a);
  LD_PUSH(mesh->indices, b);
  LD_PUSH(mesh->indices, c);
}

static bool same_material(ld_base_material a, ld_base_material b) {
  return memcmp((const char *)&a, (const char *)&b, sizeof a) == 0;
}

void ld_mesh_end_part(ld_mesh *mesh, ld_base_material material) {
  uint32_t end = ld_mesh_triangle_count(mesh);
  uint32_t count = mesh->parts.count;
  ld_part last = count ? mesh->parts.items[count - 1] : (ld_part){0};
  if (count && same_material(last.material, material)) mesh->parts.items[count - 1].end = end;
  else if (end > last.end) LD_PUSH(mesh->parts, (ld_part){end, material});
}

ld_box ld_mesh_bounds(const ld_mesh *mesh) {
  ld_box box = LD_EMPTY_BOX;
  for (uint32_t i = 0; i < mesh->vertices.count; i++)
    box = ld_box_include(box, mesh->vertices.items[i].position);
  return box;
}

void ld_mesh_destroy(ld_mesh *mesh) {
  free(mesh->vertices.items);
  free(mesh->indices.items);
  free(mesh->parts.items);
  free(mesh->known.slots);
  *mesh = (ld_mesh){0};
}
