#include "geometry/bvh.h"

enum { LEAF_SIZE = 8, AXIS_BITS = 10, CELLS = 1 << AXIS_BITS };

typedef struct {
  uint32_t code, triangle;
} entry;

/* Moves each of ten bits to three times its place. */
static uint32_t spread_bits(uint32_t bits) {
  bits = (bits | bits << 16) & 0x030000ffu;
  bits = (bits | bits << 8) & 0x0300f00fu;
  bits = (bits | bits << 4) & 0x030c30c3u;
  return (bits | bits << 2) & 0x09249249u;
}

static uint32_t morton_code(const ld_mesh *mesh, uint32_t triangle, vec3s origin, float side) {
  vec3s sum = {0};
  for (uint32_t k = 0; k < 3; k++) sum = glms_vec3_add(sum, ld_mesh_corner(mesh, triangle * 3 + k));
  uint32_t code = 0;
  for (int axis = 0; axis < 3; axis++) {
    float share = ld_saturate((sum.raw[axis] / 3 - origin.raw[axis]) / side);
    code |= spread_bits((uint32_t)(share * (CELLS - 1))) << axis;
  }
  return code;
}

/* Radix sort. Frees `entries` or returns it. */
static entry *sort_by_code(entry *entries, uint32_t count) {
  entry *sorted = LD_NEW(entry, count);
  for (int shift = 0; shift < 3 * AXIS_BITS; shift += AXIS_BITS) {
    uint32_t starts[CELLS + 1] = {0};
    for (uint32_t i = 0; i < count; i++) starts[(entries[i].code >> shift) % CELLS + 1]++;
    for (int digit = 0; digit < CELLS; digit++) starts[digit + 1] += starts[digit];
    for (uint32_t i = 0; i < count; i++)
      sorted[starts[(entries[i].code >> shift) % CELLS]++] = entries[i];
    entry *spare = entries;
    entries = sorted;
    sorted = spare;
  }
  free(sorted);
  return entries;
}

/* Where the highest bit that differs within the range turns to one. */
static uint32_t find_split(const entry *entries, uint32_t first, uint32_t end) {
  uint32_t differing = entries[first].code ^ entries[end - 1].code;
  if (!differing) return first + (end - first) / 2;
  uint32_t bit = 1u << (31 - __builtin_clz(differing));
  while (first < end) {
    uint32_t middle = first + (end - first) / 2;
    if (entries[middle].code & bit) end = middle;
    else first = middle + 1;
  }
  return first;
}

static ld_box add_node(ld_bvh *bvh, const ld_mesh *mesh, const entry *entries, uint32_t first,
                       uint32_t end) {
  uint32_t index = bvh->nodes.count;
  ld_bvh_node node = {LD_EMPTY_BOX, first, end - first};
  LD_PUSH(bvh->nodes, node);
  if (node.count <= LEAF_SIZE) {
    for (uint32_t i = first; i < end; i++)
      for (uint32_t k = 0; k < 3; k++)
        node.box = ld_box_include(node.box, ld_mesh_corner(mesh, entries[i].triangle * 3 + k));
  } else {
    uint32_t split = find_split(entries, first, end);
    ld_box left = add_node(bvh, mesh, entries, first, split);
    node = (ld_bvh_node){.first = bvh->nodes.count};
    ld_box right = add_node(bvh, mesh, entries, split, end);
    node.box = ld_box_include(ld_box_include(left, right.min), right.max);
  }
  bvh->nodes.items[index] = node;
  return node.box;
}

ld_bvh ld_bvh_make(const ld_mesh *mesh) {
  uint32_t count = ld_mesh_triangle_count(mesh);
  ld_box bounds = ld_mesh_bounds(mesh);
  float side = glms_vec3_max(ld_box_size(bounds));
  entry *entries = LD_NEW(entry, count);
  for (uint32_t i = 0; i < count; i++)
    entries[i] = (entry){morton_code(mesh, i, bounds.min, side), i};
  entries = sort_by_code(entries, count);

  ld_bvh bvh = {.order = LD_NEW(uint32_t, count)};
  add_node(&bvh, mesh, entries, 0, count);
  for (uint32_t i = 0; i < count; i++) bvh.order[i] = entries[i].triangle;
  free(entries);
  return bvh;
}

void ld_bvh_destroy(ld_bvh *bvh) {
  free(bvh->nodes.items);
  free(bvh->order);
  *bvh = (ld_bvh){0};
}
