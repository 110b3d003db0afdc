// The colour of the surface, before any effect.
uniform highp sampler2D part_image, emission_image;
uniform vec4 per_draw; // The part's emission, and the least alpha that shows: negated, if alpha is opacity.

in vec3 v_world, v_rest, v_normal;
in vec2 v_uv;
in vec4 v_colour;
#ifdef POLISHED
in float v_tilt, v_behind;
#endif

vec3 to_linear(vec3 srgb) {
  return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 to_srgb(vec3 linear) {
  return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

vec4 paint() {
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
  vec3 facet = normalize(cross(dFdx(v_world), dFdy(v_world)) * 1e4 + vec3(0.0, 0.0, 1e-9));
  vec3 normal = dot(v_normal, v_normal) < 0.01 ? facet : normalize(v_normal);
  return dot(normal, facet) < 0.0 ? -normal : normal;
}

vec4 change_across(vec2 apart, float blur) {
  return texture(part_image, v_uv + apart, blur) - texture(part_image, v_uv - apart, blur);
}

// How much lighter and more solid the image gets across this fragment.
float rise(vec2 apart) {
  // A gradient is no line, and its steps would show.
  float total = dot(change_across(apart, 1.6), vec4(1.0, 1.0, -1.0, 1.0));
  return total - clamp(total, -0.09, 0.09);
}

// `tilt` turns a reflection upwards.
vec4 light(vec4 colour, float tilt) {
#if defined(LIT) || defined(POLISHED)
  vec3 normal = facing_normal();
#ifdef POLISHED
  float line = 0.0, rim = 0.0;
  normal.y += v_tilt + tilt;
#if defined(IMAGE_COLOURS) || defined(ALPHA)
  // Reflections would drown a picture's own lines, so those are embossed, and engraved, as is its outline on a pale page.
  if (pictured) {
    vec2 size = vec2(textureSize(part_image, 0)), pixel = dFdx(v_uv.x) * vec2(1.0, -size.x / size.y), crossed = pixel * vec2(-1.0, 1.0);
    float reach = 0.018 * brush_scale * pixels_per_unit, up = rise(pixel * reach), back = rise(crossed * reach);
    normal.xy -= clamp(0.2 * reach - 0.3, 0.0, 0.42) * vec2(up - back, up + back);
    vec4 change = abs(change_across(pixel, 0.4)) + abs(change_across(crossed, 0.4));
    line = smoothstep(0.06, 0.3, dot(change, vec4(0.7, 0.7, 0.7, 0.3 * paleness))) * min(0.4 * reach, 0.6);
    // On a dark page, thin strokes keep their shape by a bright one.
    rim = 0.75 * sparseness * (1.0 - paleness) * smoothstep(0.35, 1.0, change.a);
  }
#endif
#if defined(VERTEX_COLOURS) || defined(IMAGE_COLOURS) || defined(TEXTURED)
  vec3 tint = colour.rgb;
#else
  vec3 tint = tinted ? colour.rgb : vec3(1.0);
#endif
  vec4 metal = polished(tint, v_world, normal, length(fwidth(normal)));
  metal.rgb *= mix(1.0 - line * vec3(0.85, 1.0, 1.0), vec3(1.0 / brightest(metal.rgb)), rim);
  colour = mix(colour, metal * vec4(1.0, 1.0, 1.0, colour.a), polish);
  // The far side of glass would show or not by the order of its triangles.
  if (material == GLASS && closed && !gl_FrontFacing) colour.a = 0.0;
#else
  colour.rgb = matte(colour.rgb, v_world, normal);
#ifdef COATED
  colour.rgb = coated(colour.rgb, v_world, normal, length(fwidth(v_normal)));
#endif
#endif
  // Without shade, a hole in a model shows a far wall of the very same colour, and is lost.
  vec3 inside = 0.22 * colour.rgb;
#ifdef RAGGED
  // Flame over that would clot on a pale page, so there the burn lights it. A blue one is thin, and needs a wall that shows.
  inside += glow * (sootless ? (0.35 + 0.65 * paleness) * (0.75 * colour.rgb + 0.16 * (edge_colour.rgb + ember_colour.rgb)) : paleness * (0.68 + 0.15 * colour.rgb));
#endif
  if (closed && !gl_FrontFacing) colour.rgb = min(inside, 1.0);
#endif
#ifdef EMISSION
  vec3 emission = per_draw.rgb * to_linear(texture(emission_image, v_uv).rgb);
  colour.rgb = to_srgb(to_linear(colour.rgb) * (1.0 - brightest(emission)) + emission);
#endif
  return colour;
}
