// All that a post effect has to work with. Users' GLSL follows this, so its helpers' names start with `ld_`.
// A place `p` is in CSS pixels from the middle of the logo's box, with y down.
uniform highp sampler2D input_image, other_image; // The field, and the source.
uniform vec4 input_area;

// To the frame's pixels, and back.
vec2 ld_pixel(vec2 p) {
  return ld_origin + vec2(p.x, -p.y) * ld_scale;
}

vec2 ld_place(vec2 pixel) {
  return (pixel - ld_origin) / vec2(ld_scale, -ld_scale);
}

// What post/field.frag wrote.
vec4 ld_field(vec2 p) {
  vec2 texel = clamp(ld_pixel(p) / ld_texel, input_area.xy, input_area.zw);
  return textureLod(input_image, texel / vec2(textureSize(input_image, 0)), 0.0);
}

// 1 over the cut, falling to 0 at the sides of the plume or the canvas.
float ld_room(vec2 p) {
  const float FADE = 0.4, LEAST = 0.01;
  vec4 inside = smoothstep(0.0, FADE, abs(clamp(ld_pixel(p), ld_plume.xy, ld_plume.zw).xyxy - ld_plume) / (abs(ld_cut - ld_plume) + LEAST));
  return inside.x * inside.y * inside.z * inside.w;
}

// 0 where the logo is whole, and 1 where it is gone.
float amount(vec2 p) {
  return ld_field(p).x;
}

// The whole logo's premultiplied colour, averaged over about `blur` CSS pixels.
vec4 source(vec2 p, float blur) {
  vec2 pixel = ld_pixel(p);
  if (pixel != clamp(pixel, vec2(0.0), ld_canvas)) return vec4(0.0);
  return textureLod(other_image, pixel / vec2(textureSize(other_image, 0)), log2(max(blur * ld_scale, 1.0)));
}
