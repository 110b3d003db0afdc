// For a pass that covers its target, and reads another.
uniform mediump sampler2D input_image;
// How much of that texture is in use, its texels to one of our pixels, and a number of the pass's own.
uniform vec4 per_draw;

out vec4 fragment;

// The input, this many of its texels away.
vec4 tap(vec2 offset) {
  vec2 texel = clamp(gl_FragCoord.xy * per_draw.z + offset, vec2(0.5), per_draw.xy - 0.5);
  return textureLod(input_image, texel / vec2(textureSize(input_image, 0)), 0.0);
}

// The mean of four taps around a square, one of whose corners is at `corner`.
vec4 taps_around(vec2 corner) {
  vec2 next = vec2(-corner.y, corner.x);
  return 0.25 * (tap(corner) + tap(next) + tap(-corner) + tap(-next));
}
