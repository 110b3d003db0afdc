#include "scene/look.h"

#include "scene/motion.h"

/* A grain is about three quarters of the noise's size, so this keeps it to 1.5 CSS pixels. */
static const float SMALLEST_NOISE = 2;
/* How much further down than up the pointer reaches into a block that melts. */
static const float DROOP = 0.675f;
/* An overlay's walls, in heights of its line for each unit of `depth`. */
static const float WALL = 0.3f, MOST_LAYERS = 8;

vec4s ld_box_of(const ld_logo *logo) {
  vec3s size = glms_vec3_maxv(ld_box_size(logo->bounds), glms_vec3_fill(1e-6f));
  return (vec4s){{logo->bounds.min.x, logo->bounds.min.y, size.x, size.y}};
}

static vec4s as_vector(ld_colour colour) {
  return (vec4s){{colour.r, colour.g, colour.b, colour.a}};
}

static float line_height_of(const ld_look *look) {
  return look->box.y + look->box.w - glm_max(look->gaps.x, look->box.y);
}

/* At rest an overlay must be what it covers, so it is solid metal only while it is disturbed. */
static void set_polish(ld_look *look, float disturbance, float depth) {
  /* Half ink and half metal is dull, so that soon passes. */
  look->polish = 1 - powf(1 - disturbance, 3);
  look->wall = look->polish * depth * WALL * glm_min(line_height_of(look), 1);
  /* Beside the strokes of small words, a wall would be a blur. */
  look->wall *= glm_smoothstep(1, 8, look->wall * look->pixels_per_unit);
  look->layers = (int32_t)glm_min(ceilf(look->wall * look->pixels_per_unit / 1.5f), MOST_LAYERS);
}

/* An outline in place of content that could not be read: it glows, and emits dust, in the edge's
 * colour. One round hole is all that the content itself can show, so there is no trail. */
static void set_unread(ld_frame *frame) {
  ld_look *look = &frame->uniforms.look;
  look->tinted = true;
  look->ink = look->edge_colour;
  frame->has.polished = frame->has.trail = false;
}

void ld_set_look(const ld_scene *scene, const ld_pose *pose, const ld_layout *layout,
                 float disturbance, ld_frame *frame) {
  const ld_parameters *p = &scene->parameters;
  float scale = layout->brush_scale;
  mat4s camera = glms_mat4_mul(
      glms_scale_make(ld_vec3(layout->box_share.x, layout->box_share.y, 1)), layout->camera);
  bool has_least_noise = frame->logo->flags & LD_LOGO_FITTED && !p->given.noise_size;
  bool edge_is_source = p->edge_color.a < 0;
  ld_colour ink = p->given.color ? p->color : scene->ink,
            edge = edge_is_source ? ink : p->edge_color;
  frame->uniforms.look = (ld_look){
      .model = ld_model_of(scene, pose),
      .view_projection = camera,
      .ink = as_vector(ink),
      .edge_colour = as_vector(edge),
      .ember_colour = as_vector(p->ember_color == LD_EMBER_COLOR_RGBA ? p->ember_color_rgba : edge),
      .to_colour = p->given.to_color ? as_vector(p->to_color) : glms_vec4_one(),
      .box = ld_box_of(frame->logo),
      .gaps = frame->logo == scene->logo ? scene->gaps : scene->next_gaps,
      .transition_size = scale * p->transition_size,
      .offset_distance = p->view == LD_VIEW_MASK ? 0 : scale * p->offset_distance,
      .noise_size = glm_max(scale * p->noise_size,
                            has_least_noise ? SMALLEST_NOISE / layout->pixels_per_unit : 0),
      .border_size = p->border_size,
      .edge_width = glm_max(frame->parameters.edge_width, 1e-6f),
      .edge_intensity = p->edge_intensity,
      .glow = p->glow,
      .gloss = p->gloss,
      .scorch = p->scorch,
      .swell = p->given.offset_distance || p->drips > 0 ? scale * p->offset_distance : 0,
      .map_span = scale * (p->given.noise_size && !ld_is_post(p) ? 14 * p->noise_size : 3),
      .map_shear = frame->logo->flags & LD_LOGO_THIN ? 0 : 1,
      .ember_size = p->ember_size,
      .polish = 1,
      .pixels_per_unit = camera.col[1].y / camera.col[3].w / 2 * (float)frame->height,
      .canvas = {{(float)frame->width, (float)frame->height}},
      .box_share = layout->box_share,
      .light_scale = 1 / (float)(1 << frame->light_mip),
      .brush_scale = scale,
      .wind = {{p->wind, p->lift}},
      .material = (int32_t)p->material,
      .edge_is_source = edge_is_source,
      .keeps_colour = p->ember_color == LD_EMBER_COLOR_SOURCE,
      .coarse = frame->logo->longest_edge > scale * p->transition_size / 2,
      .tinted = p->given.color,
      .own_uvs = (frame->logo->flags & LD_LOGO_HAS_UVS) != 0,
      .pictured = (frame->logo->flags & LD_LOGO_PICTURE) != 0,
      .closed = (frame->logo->flags & LD_LOGO_CLOSED) != 0,
      .to_textured = scene->has_image[LD_SLOT_TO_TEXTURE],
  };
  ld_look *look = &frame->uniforms.look;
  frame->situation = ld_situation_of(scene, frame->logo, line_height_of(look));
  look->droop = 1 + DROOP * frame->situation.molten_block * frame->situation.molten_block;
  frame->has.droop = frame->situation.molten > 0;
  if (scene->placement.underlay == LD_UNDERLAY_UNREAD) set_unread(frame);
  if (frame->logo->flags & LD_LOGO_OVERLAY && frame->has.polished)
    set_polish(look, disturbance, p->depth);
}
