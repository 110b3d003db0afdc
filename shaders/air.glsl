// The air that smoke drifts in: three octaves of eddies like ember.glsl's, each turned from the last.
vec3 air(vec3 at, float time) {
  const mat3 TWIST = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  vec3 a = at * TWIST * 2.6 + time * vec3(0.7, -0.5, 0.6);
  vec3 b = TWIST * at * 6.3 - time * vec3(1.1, 0.9, -1.3);
  vec3 c = at * 15.0 + time * vec3(1.9, -2.3, 1.5);
  return TWIST * (sin(a.yzx) + cos(a.zxy)) * 0.22 + (sin(b.yzx) + cos(b.zxy)) * TWIST * 0.2 +
         (sin(c.yzx) + cos(c.zxy)) * 0.14;
}
