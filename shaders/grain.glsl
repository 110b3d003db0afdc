// One grain of smoke.
#ifdef SMOKE
// The copies of a point lie around it, on the surface.
vec3 around(vec3 point, vec3 facing, vec3 chance) {
  vec3 offset = (chance - 0.5) * 2.0 * grains.y;
  return point + offset - facing * dot(facing, offset) * step(0.9, abs(facing.z));
}

vec3 source_colour(vec4 sampled, vec3 world) {
  vec3 own = surface_colour(sampled), facing = mat3(model) * direction;
#ifdef POLISHED
  return mix(own, polished(tinted || sampled.a > 0.0 ? own : vec3(1.0), world, vec3(0.0, 0.0, 1.0), 0.0).rgb, polish);
#elif defined(LIT)
  return matte(own, world, facing.z < 0.0 ? -facing : facing) * (1.4 - 0.15 * paleness);
#else
  return own;
#endif
}

// Four numbers that decide whether a grain is solid, apart from those that place it.
vec4 luck() {
  return random(gl_VertexID - 65536 * gl_InstanceID);
}

// Thin flame would only tint a pale page, so there some grains are small and solid, and few where it is faint.
void emit_cinder(float alpha, float age, float spent, float vigour) {
  // They join a flame to its cut. Further up they keep to its tongues, or they would fill the gaps.
  float at_root = (sootless ? 35.0 : 8.0) * exp(-5.0 * age);
  float in_tongues = (5.0 + (55.0 + 250.0 * spent * spent) * vigour * vigour) * pow(body, 4.0);
  alpha *= (at_root + in_tongues) * (1.0 - 0.3 * softness) * smoothstep(0.0, 0.03, age) * normal.w * ember_colour.a * grains.z;
  vec4 chance = luck();
  vec3 hue = flame(age + 0.04, 0.2, 0.8).rgb;
  // A young one is never darker than its flame, and an old one is soot.
  float cooled = smoothstep(0.4, 0.75, spent);
  v_colour = vec4(pow(hue / brightest(hue), vec3(1.25)) * mix(1.5 + 3.0 * pow(chance.y, 6.0), sootless ? 1.2 : 0.0, cooled),
                  (0.1 + 0.08 * cooled) * (1.0 - spent * spent) * smoothstep(0.8 * chance.x, 1.2 * chance.x, alpha));
  gl_PointSize = 0.6 * grains.x;
  v_shape = vec3(0.0, 0.0, 1.25);
}

// A spark has a `size` above 0.
void emit_grain(vec3 own, float alpha, float age, float spent, float vigour, float size) {
  // Dust in its own colours is lighter and thicker in streaks, or a thick cloud would be flat.
  vec4 streaks = mix(vec4(1.0), vec4(vec3(0.68 + 0.62 * vigour), 0.25 + 2.6 * vigour * vigour), min(4.0 * age, 1.0));
  v_colour = keeps_colour ? vec4(own, ember_colour.a) * streaks : size > 0.0 ? flame(age, 0.2, 0.8) : flame(age, 0.8 * spent, vigour);
  v_colour.a *= alpha * normal.w;
  if (size > 0.0) {
    float width = max(ember_size * pixels_per_unit * min(brush_scale, 1.1) * (0.009 + 0.024 * size * size * size * (1.0 - spent)), 2.2);
    vec2 streak = heading * 0.08 * fract(size * 37.0) * glow * pixels_per_unit * brush_scale / max(length(heading), 1.0);
    gl_PointSize = width + length(streak);
    v_shape = vec3(streak.x, -streak.y, 0.7 * width) / gl_PointSize;
    v_colour = vec4(v_colour.rgb * 1.2 + 0.3 * glow * (1.0 - 0.6 * paleness),
                    mix(1.3 + 0.8 * size, keeps_colour ? 4.0 : 1.1, paleness) * min(2.0 * v_colour.a, 1.0));
    return;
  }
  // Where grains are few they blur a little, or smoke would look like grit.
  float blur = sqrt(clamp(grains.z * 6.0 * (1.0 + 3.0 * spent), 1.0, sootless || keeps_colour ? 1.0 : 1.5));
  // On a pale page each grain of a flame stands out, and would be a blot.
  gl_PointSize = grains.x * blur * (keeps_colour ? 1.0 : 1.0 - 0.33 * paleness);
  v_colour.a *= grains.z / (blur * blur);
  v_shape = vec3(0.0, 0.0, 1.25);
  if (!keeps_colour) return;
  // Faint grains alone would blur into a smudge, so a few are small and solid instead.
  float chance = luck().x, solid = 0.7 + 0.8 * paleness;
  float crisp = smoothstep(0.9 * chance, 1.1 * chance, 1.5 * v_colour.a / solid);
  gl_PointSize *= 1.0 - 0.42 * crisp;
  v_colour.a = 0.65 * v_colour.a + solid * crisp;
}
#endif
