// A colour of the surface, in the light.
vec4 shaded(vec4 colour) {
  vec3 normal = LIT || POLISHED ? facing_normal() : vec3(0.0);
  if (LIT && !UNLIT) colour.rgb = matte(colour.rgb, v_world, normal);
#if defined(POLISHED)
  colour = as_metal(colour, normal);
#elif defined(COATED)
  if (!UNLIT) colour.rgb = coated(colour.rgb, v_world, normal, length(fwidth(v_normal)));
#endif
#if defined(LIT) || defined(POLISHED)
  // Without shade, a hole in a model shows a far wall of the very same colour, and is lost.
  if (closed && !gl_FrontFacing && (POLISHED || !UNLIT)) colour.rgb = min(inside.a * colour.rgb + inside.rgb, 1.0);
#endif
  if (EMISSION) {
    vec3 emission = per_draw.rgb * to_linear(texture(emission_image, v_uv).rgb);
    colour.rgb = to_srgb(to_linear(colour.rgb) * (1.0 - brightest(emission)) + emission);
  }
  return colour;
}
