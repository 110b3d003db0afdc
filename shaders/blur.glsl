uniform mediump sampler2D blurred;
// How much of that texture is in use, its texels to one of our pixels, and the weight of the result.
uniform vec4 per_draw;

out vec4 fragment;

vec4 tap(float x, float y) {
  vec2 texel = clamp(gl_FragCoord.xy * per_draw.z + vec2(x, y), vec2(0.5), per_draw.xy - 0.5);
  return textureLod(blurred, texel / vec2(textureSize(blurred, 0)), 0.0);
}

vec3 blur() {
  float reach = min(0.5 + 0.2 * per_draw.z, 1.0);
  return 0.25 * (tap(-reach, -reach) + tap(reach, -reach) + tap(-reach, reach) + tap(reach, reach)).rgb;
}
