// The colour of the surface, before any cut.
uniform highp sampler2D part_image, emission_image;
uniform vec4 per_draw; // The part's emission, and the least alpha that shows: negated, if alpha is opacity.

in vec3 v_world, v_rest, v_normal;
in vec2 v_uv;
in vec4 v_colour;
#ifdef POLISHED
in float v_tilt, v_behind;
#endif

// sRGB is a straight line up to a knee, and then a power.
const float SRGB_SLOPE = 12.92, SRGB_KNEE = 0.04045, SRGB_OFFSET = 0.055, SRGB_POWER = 2.4;

vec3 to_linear(vec3 srgb) {
  return mix(srgb / SRGB_SLOPE, pow((srgb + SRGB_OFFSET) / (1.0 + SRGB_OFFSET), vec3(SRGB_POWER)), step(SRGB_KNEE, srgb));
}

vec3 to_srgb(vec3 linear) {
  vec3 curved = (1.0 + SRGB_OFFSET) * pow(linear, vec3(1.0 / SRGB_POWER)) - SRGB_OFFSET;
  return mix(linear * SRGB_SLOPE, curved, step(SRGB_KNEE / SRGB_SLOPE, linear));
}

// What the file, the page's ink and its texture give, with no light.
vec4 base_colour() {
  vec4 colour = ink;
#if defined(IMAGE_COLOURS) || defined(ALPHA)
  // The bias leans to the sharper of two mipmaps, as browsers do when they shrink a picture.
  vec4 texel = texture(part_image, v_uv, -0.6);
#endif
#if defined(VERTEX_COLOURS) && defined(IMAGE_COLOURS)
  colour = vec4(to_srgb(clamp(v_colour.rgb, 0.0, 1.0) * to_linear(texel.rgb)), 1.0);
#elif defined(VERTEX_COLOURS)
  colour = vec4(to_srgb(clamp(v_colour.rgb, 0.0, 1.0)), 1.0);
#elif defined(IMAGE_COLOURS)
  colour = vec4(texel.rgb, 1.0);
#endif
#ifdef TEXTURED
  vec4 cover = texture(surface_image, image_place(v_rest, v_uv));
  colour.rgb = mix(colour.rgb, cover.rgb * (tinted ? ink.rgb : vec3(1.0)), cover.a);
#endif
#ifdef ALPHA
  float alpha = v_colour.a * texel.a;
  colour.a *= alpha < abs(per_draw.w) ? 0.0 : per_draw.w > 0.0 ? 1.0 : alpha;
#endif
  return colour;
}

vec3 facing_normal() {
  vec3 facet = normalize(cross(dFdx(v_world), dFdy(v_world)) * 1e4 + vec3(0.0, 0.0, TINY));
  vec3 normal = dot(v_normal, v_normal) < 0.01 ? facet : normalize(v_normal);
  return dot(normal, facet) < 0.0 ? -normal : normal;
}

#ifdef POLISHED
vec4 change_across(vec2 apart, float blur) {
  return texture(part_image, v_uv + apart, blur) - texture(part_image, v_uv - apart, blur);
}

// How much lighter and more solid the image gets across this fragment.
float rise(vec2 apart) {
  const float GRADIENT = 0.09; // Less is no line, and its steps would show.
  float total = dot(change_across(apart, 1.6), vec4(1.0, 1.0, -1.0, 1.0));
  return total - clamp(total, -GRADIENT, GRADIENT);
}

vec4 as_metal(vec4 colour, vec3 normal) {
  float line = 0.0, rim = 0.0;
  normal.y += v_tilt;
#if defined(IMAGE_COLOURS) || defined(ALPHA)
  // Reflections would drown a picture's own lines, so those are embossed and engraved.
  if (pictured) {
    vec2 size = vec2(textureSize(part_image, 0)), pixel = dFdx(v_uv.x) * vec2(1.0, -size.x / size.y), crossed = pixel * vec2(-1.0, 1.0);
    float up = rise(pixel * emboss_pixels), back = rise(crossed * emboss_pixels);
    normal.xy -= embossing * vec2(up - back, up + back);
    vec4 change = abs(change_across(pixel, 0.5)) + abs(change_across(crossed, 0.5));
    line = engraving * smoothstep(0.09, 0.43, dot(change, vec4(1.0, 1.0, 1.0, engraved_outline)));
    rim = bright_rim * smoothstep(0.35, 1.0, change.a);
  }
#endif
#if defined(VERTEX_COLOURS) || defined(IMAGE_COLOURS) || defined(TEXTURED)
  vec3 tint = colour.rgb;
#else
  vec3 tint = tinted ? colour.rgb : vec3(1.0);
#endif
  vec4 metal = polished(tint, v_world, normal, length(fwidth(normal)));
  metal.rgb *= mix(1.0 - line, 1.0 / brightest(metal.rgb), rim);
  // The far side of glass would show or not by the order of its triangles.
  if (material == GLASS && closed && !gl_FrontFacing) return vec4(0.0);
  return mix(colour, metal * vec4(1.0, 1.0, 1.0, colour.a), polish);
}
#endif

vec4 shaded(vec4 colour) {
#if defined(POLISHED)
  colour = as_metal(colour, facing_normal());
#elif defined(LIT)
  vec3 normal = facing_normal();
  colour.rgb = matte(colour.rgb, v_world, normal);
#ifdef COATED
  colour.rgb = coated(colour.rgb, v_world, normal, length(fwidth(v_normal)));
#endif
#endif
#if defined(LIT) || defined(POLISHED)
  // Without shade, a hole in a model shows a far wall of the very same colour, and is lost.
  if (closed && !gl_FrontFacing) colour.rgb = min(inside.a * colour.rgb + inside.rgb, 1.0);
#endif
#ifdef EMISSION
  vec3 emission = per_draw.rgb * to_linear(texture(emission_image, v_uv).rgb);
  colour.rgb = to_srgb(to_linear(colour.rgb) * (1.0 - brightest(emission)) + emission);
#endif
  return colour;
}
