// The buffer in which dust is added up.
uniform mediump sampler2D dust;

vec4 dust_at(vec2 offset) {
  return textureLod(dust, clamp(gl_FragCoord.xy + offset, vec2(0.5), canvas - 0.5) / vec2(textureSize(dust, 0)), 0.0) * RANGE;
}
