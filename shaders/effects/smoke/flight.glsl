// How smoke moves and cools, as particles and as a mesh. Its age and its flight vary smoothly with its
// birthplace, and not at random, so that neighbours stay together, and the eddies fold them into filaments.

// Some patches burn harder, from 0 to 1. They go further, and draw the rest in by `pull`, which tears a
// sheet into tongues.
float vigour_at(vec3 start, float time, out vec2 pull) {
  // Waves across the wind, along it and in time: two that bend the tongues, and a broad one.
  const vec3 SWAY = vec3(7.3, 2.0, 0.7), FLICKER = vec3(0.0, 7.0, -2.3), PATCHES = vec3(4.45, 6.2, 1.5);
  const float TONGUES = 19.0;
  vec2 across = normalize(vec2(wind.y + FAINT, -wind.x));
  vec3 spot = vec3(start.xy / brush_scale * mat2(across, -across.y, across.x), time);
  float sway = dot(spot, SWAY), wave = TONGUES * spot.x + 1.3 * sin(sway) + 1.6 * sin(dot(spot, FLICKER));
  pull = -across * sin(wave) * tearing / (TONGUES * (1.0 + 0.5 * cos(sway)));
  return 0.5 + 0.28 * cos(wave) + 0.22 * sin(dot(spot, PATCHES));
}

vec2 heading; // Where the last drift ended, its velocity.

// Where smoke is that left `at` at the time `start`, `age` seconds ago.
vec3 drift(vec3 at, vec2 thrown, vec2 pull, float lightness, float age, float start) {
  const float STEPS = 6.0, FASTEST = 1.4, DRAG = 2.2;
  at /= brush_scale;
  at.xy += pull * (1.0 - exp(-3.5 * age));
  // All depths of a solid fold alike, or they would hide each other's folds.
  vec3 depth = vec3(0.0, 0.0, 0.8 * at.z);
  for (float i = 0.5; i < STEPS; i++) {
    float flown = age * i / STEPS;
    vec3 velocity = air(at - depth, start + flown) * swirl * FASTEST * min(0.5 + flown, 1.0);
    // A downdraught would knot a plume where it starts. Further on, its folds need one.
    velocity.xy -= wind * exp(-flown) * min(dot(velocity.xy, wind), 0.0) / (dot(wind, wind) + 0.05);
    heading = velocity.xy += wind * lightness * min(launch + 1.2 * flown, FASTEST) + thrown * exp(-DRAG * flown);
    at += velocity * vec3(1.0, 1.0, 0.7) * age / STEPS;
  }
  return at * brush_scale;
}

// The colour of smoke that does not keep its own, and its weight. `spent` is 1 at the end of its life.
vec4 flame(float age, float spent, float vigour) {
  const vec2 ROOT = vec2(0.3, 0.75), VIGOROUS = vec2(0.3, 0.68), OLD = vec2(0.45, 1.0), SOOTY = vec2(0.14, 0.5);
  float heat = exp(-3.0 * age);
  vec3 shade = mix(ember_colour.rgb, edge_colour.rgb, rising(ROOT + 0.2 * sifting, heat));
  shade = pow(shade + FAINT, vec3(1.0 + glow * (0.7 * spent - 0.2 * heat - 0.14))) * (1.0 + glow * 0.8 * (1.0 + 2.0 * heat));
  float weight = (0.9 - 0.3 * heat) * mix(1.0, 0.45 + 1.5 * vigour * vigour, cohesion) * ember_colour.a;
  // Where an even veil would be a smear, only what is young and vigorous shows.
  float strong = mix(0.28, 1.15, rising(VIGOROUS, vigour + young_vigour * heat)) * (1.0 - 0.88 * rising(OLD, spent));
  weight *= mix(1.0, strong, sifting);
  // Where light is not seen, it cools into soot.
  float cooled = sooting * rising(SOOTY + 0.26 * vigour, spent);
  shade *= pow(ember_colour.rgb + FAINT, vec3(0.7 * cooled)) * mix(1.0, 0.14 * sqrt(heat), cooled);
  return vec4(shade, weight * (1.0 + 2.0 * heat * cooled));
}
