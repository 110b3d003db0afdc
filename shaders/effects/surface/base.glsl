// The colour of the surface, before any cut.
uniform highp sampler2D part_image, emission_image;
uniform vec4 per_draw; // The part's emission, and the least alpha that shows: negated, if alpha is opacity.

in vec3 v_world, v_rest, v_normal;
in vec2 v_uv;
in vec4 v_colour;

// sRGB is a straight line up to a knee, and then a power.
const float SRGB_SLOPE = 12.92, SRGB_KNEE = 0.04045, SRGB_OFFSET = 0.055, SRGB_POWER = 2.4;

vec3 to_linear(vec3 srgb) {
  return mix(srgb / SRGB_SLOPE, pow((srgb + SRGB_OFFSET) / (1.0 + SRGB_OFFSET), vec3(SRGB_POWER)), step(SRGB_KNEE, srgb));
}

vec3 to_srgb(vec3 linear) {
  vec3 curved = (1.0 + SRGB_OFFSET) * pow(linear, vec3(1.0 / SRGB_POWER)) - SRGB_OFFSET;
  return mix(linear * SRGB_SLOPE, curved, step(SRGB_KNEE / SRGB_SLOPE, linear));
}

// How far from its own place a fragment reads the logo's image.
vec2 uv_shift = vec2(0.0);

// What the file, the page's ink and its texture give, with no light.
vec4 base_colour() {
  vec4 colour = ink;
  // The bias leans to the sharper of two mipmaps, as browsers do when they shrink a picture.
  vec4 texel = IMAGE_COLOURS || ALPHA ? texture(part_image, v_uv, -0.6) : vec4(1.0);
  if (CRUMBLES && uv_shift != vec2(0.0)) texel = textureLod(part_image, v_uv + uv_shift, 0.0);
  if (IMAGE_COLOURS) colour = vec4(texel.rgb, 1.0);
  if (VERTEX_COLOURS) colour = vec4(to_srgb(clamp(v_colour.rgb, 0.0, 1.0) * (IMAGE_COLOURS ? to_linear(texel.rgb) : vec3(1.0))), 1.0);
  if (TEXTURED) {
    vec4 cover = texture(surface_image, texture_place(surface_image, v_rest, v_uv));
    colour.rgb = mix(colour.rgb, cover.rgb * (tinted ? ink.rgb : vec3(1.0)), cover.a);
  }
  float alpha = v_colour.a * texel.a;
  if (ALPHA) colour.a *= alpha < abs(per_draw.w) ? 0.0 : per_draw.w > 0.0 ? 1.0 : alpha;
  return colour;
}

vec3 facing_normal() {
  vec3 facet = normalize(cross(dFdx(v_world), dFdy(v_world)) * 1e4 + vec3(0.0, 0.0, TINY));
  vec3 normal = dot(v_normal, v_normal) < 0.01 ? facet : normalize(v_normal);
  return dot(normal, facet) < 0.0 ? -normal : normal;
}
