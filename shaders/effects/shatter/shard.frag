in vec2 v_home;
in vec3 v_corner;
flat in vec4 v_light;

void main() {
  const float RIM = 1.6, RIM_LIGHT = 0.3, GLINT = 0.6;
  // Pixels from its nearest side.
  float inside = -brightest(-v_corner / (sqrt(dFdx(v_corner) * dFdx(v_corner) + dFdy(v_corner) * dFdy(v_corner)) + TINY));
  if (amount(v_home) == 0.0 && v_light.z == 0.0) discard;
  vec4 colour = source(v_home, 0.0);
  float rim = v_light.z * (1.0 - smoothstep(0.0, RIM * ld_scale + 1.0, inside));
  colour.rgb = mix(colour.rgb * v_light.x, vec3(colour.a), min(GLINT * v_light.y + RIM_LIGHT * rim, 1.0));
  fragment = accented(colour, min(2.0 * rim, 1.0)) * v_light.w * mix(1.0, min(inside, 1.0), v_light.z);
}
