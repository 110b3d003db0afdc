#include "scene/pass.h"

#include <assert.h>
#include <string.h>

const char LD_MULTISAMPLED_NAME[] = "multisampled";

void ld_append(ld_sources *sources, const char *source) {
  int end = 0;
  while (sources->items[end] && sources->items[end] != source) end++;
  assert(end + 1 < LD_MOST_SOURCES);
  sources->items[end] = source;
}

void ld_add_pass(ld_passes *passes, const ld_pass *pass) {
  assert(passes->count < LD_MOST_PASSES);
  if (!ld_rect_is_empty(pass->area)) passes->items[passes->count++] = *pass;
}

void ld_add_clear(ld_passes *passes, ld_target target, ld_rect area) {
  ld_add_pass(passes, &(ld_pass){target, area, .clears = true});
}

void ld_add_uniforms(ld_passes *passes, ld_program_key *program, const ld_block *block,
                     const void *values) {
  int slot = 0;
  while (slot < passes->block_count && passes->uniforms[slot].block != block) slot++;
  assert(slot < LD_MOST_BLOCKS && block->size <= LD_LARGEST_BLOCK);
  passes->block_count = ld_max(passes->block_count, slot + 1);
  passes->uniforms[slot].block = block;
  memcpy(passes->uniforms[slot].values, values, block->size);
  ld_append(&program->common, block->glsl);
}

ld_rect ld_texels_of(ld_target target, ld_rect area) {
  return (ld_rect){ld_max(area.x0, 0) >> target.mip, ld_max(area.y0, 0) >> target.mip,
                   ((area.x1 - 1) >> target.mip) + 1, ((area.y1 - 1) >> target.mip) + 1};
}

vec4s ld_texel_centres(ld_target target, ld_rect area) {
  ld_rect in = ld_texels_of(target, area);
  return (vec4s){
      {(float)in.x0 + 0.5f, (float)in.y0 + 0.5f, (float)in.x1 - 0.5f, (float)in.y1 - 0.5f}};
}

bool ld_is_same_target(ld_target one, ld_target other) {
  bool has_names = one.name && other.name;
  return one.mip == other.mip &&
         (has_names ? !strcmp(one.name, other.name) : one.name == other.name);
}

bool ld_has_drawn(const ld_passes *passes, ld_target target) {
  for (int i = 0; i < passes->count; i++)
    if (ld_is_same_target(passes->items[i].target, target)) return true;
  return false;
}
