// The surface as a polished material.
in float v_tilt, v_behind;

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
  // The inside is too dim to reflect much. That of glass would show or not by the order of its triangles.
  if (closed && !gl_FrontFacing) return material == GLASS ? vec4(0.0) : vec4(sqrt(0.6 * metal_colour.rgb), colour.a);
  float line = 0.0, rim = 0.0;
  normal.y += v_tilt;
  // Reflections would drown a picture's own lines, so those are embossed and engraved.
  // All that shows of a wall is outline.
  if (v_behind > 0.0) line = 2.0 * engraving * engraved_outline;
  else if (pictured && (IMAGE_COLOURS || ALPHA)) {
    vec2 size = vec2(textureSize(part_image, 0)), pixel = dFdx(v_uv.x) * vec2(1.0, -size.x / size.y), crossed = pixel * vec2(-1.0, 1.0);
    float up = rise(pixel * emboss_pixels), back = rise(crossed * emboss_pixels);
    normal.xy -= embossing * vec2(up - back, up + back);
    vec4 change = abs(change_across(pixel, 0.5)) + abs(change_across(crossed, 0.5));
    line = engraving * smoothstep(0.09, 0.43, dot(change, vec4(1.0, 1.0, 1.0, engraved_outline)));
    rim = bright_rim * smoothstep(0.35, 1.0, change.a);
  }
  vec3 tint = VERTEX_COLOURS || IMAGE_COLOURS || TEXTURED || tinted ? colour.rgb : vec3(1.0);
  vec4 metal = polished(tint, v_world, normal, length(fwidth(normal)));
  metal.rgb *= mix(1.0 - line, 1.0 / brightest(metal.rgb), rim);
  return mix(colour, metal * vec4(1.0, 1.0, 1.0, colour.a), polish);
}
