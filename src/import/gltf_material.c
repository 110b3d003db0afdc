#include "import/gltf.h"

#include <string.h>

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static void note_image(ld_gltf *gltf, cgltf_image *image) {
  if (image->buffer_view) {
    const uint8_t *data = ld_gltf_view_data(gltf, image->buffer_view);
    gltf->host->note_image(gltf->host->user, NULL, data, data ? image->buffer_view->size : 0);
    return;
  }
  cgltf_decode_string(image->uri);
  if (strncmp(image->uri, "data:", 5) != 0) {
    gltf->host->note_image(gltf->host->user, image->uri, NULL, 0);
    return;
  }
  size_t size = 0;
  uint8_t *data = ld_gltf_decode_data_uri(image->uri, &size);
  gltf->host->note_image(gltf->host->user, NULL, data, data ? size : 0);
  free(data);
}

static uint32_t image_number(ld_gltf *gltf, const cgltf_texture *texture) {
  if (!texture) return 0;
  cgltf_image *image = texture->webp_image ? texture->webp_image : texture->image;
  if (!image || (!image->buffer_view && !image->uri)) return 0;
  uint32_t *number = &gltf->image_numbers[image - gltf->data->images];
  if (!*number && (*number = ++gltf->image_count) <= LD_MAX_IMAGES) note_image(gltf, image);
  return *number;
}

static ld_wrap wrap_of(int mode) {
  return mode == CLAMP_TO_EDGE     ? LD_WRAP_CLAMP
         : mode == MIRRORED_REPEAT ? LD_WRAP_MIRROR
                                   : LD_WRAP_REPEAT;
}

/* A vertex has one place in its images, so one texture decides how both are laid on. */
static void lay_on(const cgltf_texture_view *view, ld_gltf_surface *surface) {
  if (!view->texture) return;
  surface->uv_set = view->texcoord;
  const cgltf_sampler *sampler = view->texture->sampler;
  if (sampler) {
    surface->material.wrap[0] = wrap_of(sampler->wrap_s);
    surface->material.wrap[1] = wrap_of(sampler->wrap_t);
    if (sampler->mag_filter == NEAREST) surface->material.flags |= LD_BASE_PIXELATED;
  }
  if (!view->has_transform) return;
  cgltf_texture_transform transform = view->transform;
  if (transform.has_texcoord) surface->uv_set = transform.texcoord;
  glm_translate2d_make(surface->uv_transform.raw, transform.offset);
  glm_rotate2d(surface->uv_transform.raw, -transform.rotation); /* v runs downward. */
  glm_scale2d(surface->uv_transform.raw, transform.scale);
}

ld_gltf_surface ld_gltf_surface_of(ld_gltf *gltf, const cgltf_material *material) {
  ld_gltf_surface surface = {.material.flags =
                                 material && material->double_sided ? 0 : LD_BASE_ONE_SIDED,
                             .factor = glms_vec4_one(),
                             .uv_transform = glms_mat3_identity()};
  if (!material) return surface;

  const cgltf_texture_view *texture = &material->pbr_metallic_roughness.base_color_texture;
  surface.factor = glms_vec4_make(material->pbr_metallic_roughness.base_color_factor);
  if (material->has_pbr_specular_glossiness) {
    texture = &material->pbr_specular_glossiness.diffuse_texture;
    surface.factor = glms_vec4_make(material->pbr_specular_glossiness.diffuse_factor);
  }
  surface.material.flags |= LD_BASE_COLOURED | (material->unlit ? LD_BASE_UNLIT : 0);
  surface.material.image = image_number(gltf, texture->texture);

  /* There is no exposure here, so light past 1 keeps its hue and not its strength. */
  vec3s emission = glms_vec3_scale(
      glms_vec3_make(material->emissive_factor),
      material->has_emissive_strength ? material->emissive_strength.emissive_strength : 1);
  if (glms_vec3_max(emission) > 0 && !material->unlit) {
    for (int i = 0; i < 3; i++)
      surface.material.emission.raw[i] =
          ld_saturate(emission.raw[i] / glm_max(glms_vec3_max(emission), 1));
    surface.material.emission_image = image_number(gltf, material->emissive_texture.texture);
    if (!texture->texture) texture = &material->emissive_texture;
  }
  lay_on(texture, &surface);

  if (material->alpha_mode == cgltf_alpha_mode_mask)
    surface.material.alpha_cutoff = material->alpha_cutoff;
  if (material->alpha_mode == cgltf_alpha_mode_blend) {
    surface.material.flags |= LD_BASE_BLENDED;
    surface.material.alpha_cutoff = 0.02f; /* What cannot be seen must not hide what is behind. */
  }
  return surface;
}
