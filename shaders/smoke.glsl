// What every grain of smoke does. Its age and its flight vary smoothly with its birthplace, and not at
// random, so that neighbours stay together as sheets, which the eddies fold into filaments.
#ifdef SMOKE
vec3 drift(vec3 at, vec2 thrown, float lightness, float age, float start) {
  const float STEPS = 8.0;
  at /= brush_scale;
  for (float i = 0.5; i < STEPS; i++) {
    float flown = age * i / STEPS;
    vec3 velocity = air(at, start + flown) * swirl * min(0.9 + 1.2 * flown, 1.2);
    velocity.xy += wind * lightness * min(0.65 + 1.2 * flown, 1.4) + thrown * exp(-2.2 * flown);
    at += velocity * vec3(1.0, 1.0, 0.7) * age / STEPS;
  }
  return at * brush_scale;
}

// The copies of a point lie around it, on the surface.
vec3 around(vec3 point, vec3 facing, vec3 chance) {
  vec3 offset = (chance - 0.5) * 2.0 * grains.y;
  return point + offset - facing * dot(facing, offset) * step(0.9, abs(facing.z));
}

// Some patches burn harder and rise faster, which tears a sheet into tongues. From 0 to 1.
float vigour_at(vec3 rest) {
  vec2 wave = rest.xy / brush_scale * vec2(21.0, 9.0);
  return 0.5 + 0.25 * (sin(wave.x + 2.0 * sin(0.8 * wave.y)) + sin(1.3 * wave.y + 2.0 * sin(0.37 * wave.x)));
}

vec3 source_colour(vec4 sampled, vec3 world) {
  vec3 own = surface_colour(sampled), facing = mat3(model) * direction;
#ifdef POLISHED
  return mix(own, polished(tinted || sampled.a > 0.0 ? own : vec3(1.0), world, vec3(0.0, 0.0, 1.0), 0.0).rgb, polish);
#elif defined(LIT)
  return matte(own, world, facing.z < 0.0 ? -facing : facing);
#else
  return own;
#endif
}

// `heat` is 1 at the cut, `spent` is 1 at the end of its life, and a spark has a `size` above 0.
void emit_grain(vec3 shade, float alpha, float heat, float spent, float vigour, float size) {
  if (!keeps_colour) {
    shade = mix(ember_colour.rgb, edge_colour.rgb, smoothstep(0.2, 0.7, heat)) * (1.0 + glow * (0.9 + 1.4 * heat));
    shade += glow * heat * mix(vec3(0.22), vec3(0.0, 0.42, 0.06) * shade.r / (1.0 + 4.0 * shade.b), paleness);
    // Light is not seen on a pale page, and soot is. A blue light has none, and only deepens.
    float cooled = size > 0.0 ? 0.0 : paleness * smoothstep(0.4 * vigour, 0.42 + 0.55 * vigour, spent);
    shade *= pow(ember_colour.rgb + 0.01, vec3(1.6 * cooled)) * mix(1.0, 0.04 + 0.6 * max(ember_colour.b - ember_colour.r, 0.0), cooled);
    alpha *= mix(1.0, 0.5, heat) * (0.3 + 2.4 * vigour * vigour);
  }
  alpha *= normal.w * ember_colour.a;
  // Where grains are few they blur a little, or smoke would look like grit.
  float blur = sqrt(clamp(grains.z * 6.0 * (1.0 + 3.0 * spent), 1.0, 2.2));
  gl_PointSize = grains.x * blur;
  v_colour = vec4(shade, alpha * grains.z / (blur * blur));
  v_shape = vec3(0.0, 0.0, 1.25);
  if (size == 0.0) return;
  gl_PointSize = max(ember_size * pixels_per_unit * brush_scale * (0.013 + 0.028 * size * size), 2.0);
  v_colour = vec4(mix(shade * 1.4 + 0.3 * glow, 2.6 * ember_colour.rgb, paleness), mix(3.0, 0.8, paleness) * min(2.0 * alpha, 1.0));
  v_shape.z = 1.0;
}
#endif
