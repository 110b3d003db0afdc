#include "render/passes.h"
#include "render/vertices.h"

/* Drops the features that would change nothing, so that fewer programs are compiled. */
static uint32_t features_of(const ld_frame *frame, uint32_t features, ld_material material) {
  features &= ~(uint32_t)LD_WITH_TRANSITION;
  if (!(features & LD_WITH_POINTER))
    features &= ~(uint32_t)(LD_WITH_REVEAL | LD_WITH_FITTED | LD_WITH_GRAIN);
  if (!(features & LD_WITH_PROGRESS)) features &= ~(uint32_t)LD_MAP_FEATURES;
  if (!(features & (LD_WITH_POINTER | LD_WITH_PROGRESS))) features &= ~(uint32_t)LD_WITH_STYLED;
  if (material.flags & LD_MATERIAL_BLENDED || material.alpha_cutoff > 0) features |= LD_WITH_ALPHA;
  if (material.flags & LD_MATERIAL_COLOURED && !frame->uniforms.look.tinted) {
    if (material.image) features |= LD_WITH_IMAGE_COLOURS;
    if (!(frame->logo->flags & LD_LOGO_PICTURE)) features |= LD_WITH_VERTEX_COLOURS;
  }
  return features;
}

void ld_prepare_surface(ld_programs *programs, const ld_frame *frame, uint32_t features) {
  ld_programs_prepare(programs, LD_PASS_SURFACE,
                      features_of(frame, features, ld_logo_parts(frame->logo)->material));
}

static void bind_mesh(ld_logo_asset *asset) {
  const ld_logo *logo = asset->logo;
  if (!asset->vertex_array) glGenVertexArrays(1, &asset->vertex_array);
  glBindVertexArray(asset->vertex_array);
  if (asset->vertices) return;
  asset->vertices = ld_buffer_make(GL_ARRAY_BUFFER, ld_logo_vertices(logo),
                                   logo->vertex_count * sizeof(ld_vertex));
  asset->indices = ld_buffer_make(GL_ELEMENT_ARRAY_BUFFER, ld_logo_indices(logo),
                                  logo->triangle_count * sizeof(uint32_t[3]));
  ld_feed_attributes(asset->vertices, 0);
}

static bool use_material(const ld_drawing *drawing, ld_logo_asset *asset, uint32_t features,
                         ld_material material) {
  features = features_of(drawing->frame, features, material);
  const ld_program *program =
      ld_programs_use(drawing->programs, LD_PASS_SURFACE, features, drawing->error);
  if (!program) return false;
  if (features & (LD_WITH_IMAGE_COLOURS | LD_WITH_ALPHA))
    ld_texture_bind(&asset->textures[material.image], ld_logo_image(asset->logo, material.image),
                    LD_UNIT_PART, material);
  if (features & LD_WITH_ALPHA)
    glUniform2f(program->part_alpha, material.alpha_cutoff,
                material.flags & LD_MATERIAL_BLENDED ? 1 : 0);
  bool opaque = !(features & (LD_WITH_POINTER | LD_WITH_PROGRESS | LD_WITH_ALPHA)) &&
                drawing->frame->uniforms.look.ink.w == 1;
  (opaque ? glDisable : glEnable)(GL_BLEND);
  return true;
}

bool ld_draw_surface(const ld_drawing *drawing, uint32_t features) {
  const ld_logo *logo = drawing->frame->logo;
  ld_assets *assets = drawing->assets;
  ld_logo_asset *asset = logo == assets->current.logo ? &assets->current : &assets->next;
  bind_mesh(asset);
  glEnable(GL_DEPTH_TEST);
  const ld_part *parts = ld_logo_parts(logo);
  for (uint32_t i = 0, first = 0; i < logo->part_count; first = parts[i++].end) {
    if (!use_material(drawing, asset, features, parts[i].material)) return false;
    glDrawElements(GL_TRIANGLES, (GLsizei)(parts[i].end - first) * 3, GL_UNSIGNED_INT,
                   ld_buffer_offset(first * sizeof(uint32_t[3])));
  }
  return true;
}
