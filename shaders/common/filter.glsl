// For a pass that covers its target, and reads another.
uniform mediump sampler2D input_image;
uniform vec4 input_area; // Its texels that are in use.
uniform vec4 per_draw; // `z` is its texels to one of our pixels, and `w` the pass's own.

// The input, this many of its texels away.
vec4 tap(vec2 offset) {
  vec2 texel = clamp(gl_FragCoord.xy * per_draw.z + offset, input_area.xy, input_area.zw);
  return textureLod(input_image, texel / vec2(textureSize(input_image, 0)), 0.0);
}

// The mean of four taps around a square, one of whose corners is at `corner`.
vec4 taps_around(vec2 corner) {
  vec2 next = vec2(-corner.y, corner.x);
  return 0.25 * (tap(corner) + tap(next) + tap(-corner) + tap(-next));
}
