// The air that particles drift in: three octaves of eddies, each turned from the last. No component varies along
// its own axis, so it neither gathers nor thins. Rates are whole tenths, so that the time wraps unseen.
vec3 air(vec3 at, float time) {
  const mat3 TWIST = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  const mat3 RATES = mat3(0.7, -0.5, 0.6, -1.1, -0.9, 1.3, 1.9, -2.3, 1.5);
  const vec3 SCALES = vec3(2.6, 6.3, 15.0), SPEEDS = vec3(0.22, 0.2, 0.14);
  vec3 a = at * TWIST * SCALES.x + time * RATES[0];
  vec3 b = TWIST * at * SCALES.y + time * RATES[1];
  vec3 c = at * SCALES.z + time * RATES[2];
  return TWIST * (sin(a.yzx) + cos(a.zxy)) * SPEEDS.x + (sin(b.yzx) + cos(b.zxy)) * TWIST * SPEEDS.y +
         (sin(c.yzx) + cos(c.zxy)) * SPEEDS.z;
}
