// What all smoke does, as grains and as sheets. Its age and its flight vary smoothly with its birthplace,
// and not at random, so that neighbours stay together, and the eddies fold them into filaments.
#ifdef SMOKE
// Some patches burn harder, from 0 to 1. They go further, and draw the rest in by `pull`, which tears a
// sheet into tongues. Rates are whole tenths, so that the time wraps unseen.
float vigour_at(vec3 start, float time, out vec2 pull) {
  vec2 across = normalize(vec2(wind.y + 1e-3, -wind.x));
  vec2 spot = start.xy / brush_scale * mat2(across, -across.y, across.x);
  float slow = 7.3 * spot.x + 2.0 * spot.y + 0.7 * time;
  float wave = 19.0 * spot.x + 1.3 * sin(slow) + 1.6 * sin(7.0 * spot.y - 2.3 * time);
  pull = -across * sin(wave) * min(2.5 * swirl, 1.0) * mix(0.3, 0.85, cohesion) / (19.0 + 9.5 * cos(slow));
  return 0.5 + 0.28 * cos(wave) + 0.22 * sin(4.45 * spot.x + 6.2 * spot.y + 1.5 * time);
}

vec2 heading; // Where the last drift ended, its velocity.

vec3 drift(vec3 at, vec2 thrown, vec2 pull, float lightness, float age, float start) {
  const float STEPS = 8.0;
  at /= brush_scale;
  at.y -= 0.1 * softness * sparseness; // From where a letter has slumped to.
  at.xy += pull * (1.0 - exp(-3.5 * age));
  // All depths of a solid fold alike, or they would hide each other's folds.
  vec3 depth = vec3(0.0, 0.0, 0.8 * at.z);
  for (float i = 0.5; i < STEPS; i++) {
    float flown = age * i / STEPS;
    vec3 velocity = air(at - depth, start + flown) * swirl * min(0.7 + 1.4 * flown, 1.4);
    // A downdraught would knot a plume where it starts. Further on, its folds need one.
    velocity.xy -= wind * exp(-flown) * min(dot(velocity.xy, wind), 0.0) / (dot(wind, wind) + 0.05);
    heading = velocity.xy += wind * lightness * (1.0 + 0.12 * sparseness) * min(0.65 + 0.2 * sparseness + 1.2 * flown, 1.4) + thrown * exp(-2.2 * flown);
    at += velocity * vec3(1.0, 1.0, 0.7) * age / STEPS;
  }
  return at * brush_scale;
}

// The colour of smoke that does not keep its own, and its weight. `spent` is 1 at the end of its life.
vec4 flame(float age, float spent, float vigour) {
  float heat = exp(-3.0 * age);
  vec3 shade = mix(ember_colour.rgb, edge_colour.rgb, smoothstep(0.3, 0.75, heat - 0.2 * paleness));
  float weight = mix(0.9, 0.6, heat) * mix(1.05, 0.45 + 1.5 * vigour * vigour, cohesion) * ember_colour.a;
  // On a pale page an even veil would be a smear, and old wisps would be scribbles of ink.
  weight *= mix(1.0, mix(0.28, sootless ? 1.3 / body : 1.15, smoothstep(0.3, 0.68, vigour + 0.3 * heat * (sootless ? 1.0 : sparseness))) * (1.3 - 1.15 * smoothstep(0.45, 1.0, spent)), paleness);
  float reddening = 0.7 * spent - 0.2 * heat - 0.12 - 0.05 * paleness;
  shade = pow(shade + 0.002, vec3(1.0 + glow * reddening)) * (1.0 + glow * (0.8 + 1.6 * heat));
  // Light is not seen on a pale page. There a flame cools into soot, unless it is blue.
  float cooled = sootless ? 0.0 : paleness * smoothstep(0.14 + 0.22 * vigour, 0.5 + 0.3 * vigour, spent);
  shade *= pow(ember_colour.rgb + 0.01, vec3(0.75 * cooled)) * mix(1.0, 0.02 + 0.12 * sqrt(heat), cooled);
  return vec4(shade, weight * (1.0 - 0.22 * paleness + (0.1 + 1.2 * heat) * cooled));
}
#endif
