#include "render/passes.h"
#include "render/vertices.h"

/* Drops the features that would change nothing, so that fewer programs are compiled. */
static uint32_t features_of(const ld_frame *frame, ld_pass pass, uint32_t features,
                            ld_paint paint) {
  features &= ~(uint32_t)LD_WITH_MORPH;
  bool has_colours = pass == LD_PASS_SURFACE || pass == LD_PASS_LIP;
  if (pass != LD_PASS_SURFACE) features &= ~(uint32_t)(LD_WITH_LIT | LD_WITH_POLISHED);
  if (!has_colours) features &= ~(uint32_t)LD_WITH_TEXTURED;
  if (!(features & LD_WITH_POINTER))
    features &= ~(uint32_t)(LD_WITH_REVEAL | LD_WITH_FITTED | LD_WITH_TRAIL |
                            (features & LD_WITH_RAGGED ? 0 : LD_WITH_GRAIN));
  if (!(features & LD_WITH_PROGRESS)) features &= ~(uint32_t)LD_MAP_FEATURES;
  if (!(features & (LD_WITH_POINTER | LD_WITH_PROGRESS)))
    features &= ~(uint32_t)(LD_WITH_STYLED | LD_WITH_RAGGED | LD_WITH_GRAIN | LD_WITH_MELTS);
  if (paint.flags & LD_PAINT_BLENDED || paint.alpha_cutoff > 0) features |= LD_WITH_ALPHA;
  if (paint.flags & LD_PAINT_UNLIT && !frame->lights_all) features &= ~(uint32_t)LD_WITH_LIT;
  if (!(features & LD_WITH_LIT)) features &= ~(uint32_t)LD_WITH_COATED;
  if (paint.flags & LD_PAINT_COLOURED && !frame->uniforms.look.tinted && has_colours) {
    if (paint.image) features |= LD_WITH_IMAGE_COLOURS;
    if (glms_vec3_max(paint.emission) > 0) features |= LD_WITH_EMISSION;
    if (!(frame->logo->flags & LD_LOGO_PICTURE)) features |= LD_WITH_VERTEX_COLOURS;
  }
  return features;
}

uint32_t ld_surface_features(const ld_frame *frame, ld_pass pass, uint32_t features) {
  return features_of(frame, pass, features, ld_logo_parts(frame->logo)->paint);
}

void ld_prepare_surface(ld_programs *programs, const ld_frame *frame, ld_pass pass,
                        uint32_t features) {
  ld_programs_prepare(programs, pass, ld_surface_features(frame, pass, features));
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

static bool use_paint(const ld_drawing *drawing, ld_logo_asset *asset, ld_pass pass,
                      uint32_t features, ld_paint paint) {
  features = features_of(drawing->frame, pass, features, paint);
  const ld_program *program = ld_programs_use(drawing->programs, pass, features, drawing->error);
  if (!program) return false;
  if (features & (LD_WITH_IMAGE_COLOURS | LD_WITH_ALPHA))
    ld_texture_bind(&asset->textures[paint.image], ld_logo_image(asset->logo, paint.image),
                    LD_UNIT_PART, paint);
  if (features & LD_WITH_EMISSION)
    ld_texture_bind(&asset->textures[paint.emission_image],
                    ld_logo_image(asset->logo, paint.emission_image), LD_UNIT_EMISSION, paint);
  if (features & (LD_WITH_ALPHA | LD_WITH_EMISSION))
    glUniform4f(program->per_draw, paint.emission.r, paint.emission.g, paint.emission.b,
                paint.flags & LD_PAINT_BLENDED ? -paint.alpha_cutoff : paint.alpha_cutoff);
  /* Only the effect can show the inside of a closed, opaque model, and there it should. */
  bool culled = paint.flags & LD_PAINT_ONE_SIDED &&
                (features & LD_WITH_ALPHA || !(asset->logo->flags & LD_LOGO_CLOSED));
  (culled ? glEnable : glDisable)(GL_CULL_FACE);
  const ld_look *look = &drawing->frame->uniforms.look;
  bool opaque = pass == LD_PASS_SURFACE &&
                !(features & (LD_WITH_POINTER | LD_WITH_PROGRESS | LD_WITH_ALPHA)) &&
                look->ink.w == 1 && look->material != LD_MATERIAL_GLASS;
  (opaque ? glDisable : glEnable)(GL_BLEND);
  return true;
}

bool ld_draw_surface(const ld_drawing *drawing, ld_pass pass, uint32_t features) {
  const ld_logo *logo = drawing->frame->logo;
  ld_logo_asset *asset = ld_asset_of(drawing->assets, logo);
  bind_mesh(asset);
  glEnable(GL_DEPTH_TEST);
  const ld_part *parts = ld_logo_parts(logo);
  int layers = pass == LD_PASS_SURFACE ? drawing->frame->uniforms.look.layers : 0;
  for (uint32_t i = 0, first = 0; i < logo->part_count; first = parts[i++].end) {
    if (!use_paint(drawing, asset, pass, features, parts[i].paint)) return false;
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(parts[i].end - first) * 3, GL_UNSIGNED_INT,
                            ld_buffer_offset(first * sizeof(uint32_t[3])), 1 + layers);
  }
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  return true;
}
