// An ember that flies by itself.

// Where an ember that left `world` is, `age` seconds later. Light ones go further.
vec3 flight(vec3 world, vec2 velocity, vec4 own, float age) {
  const float DRAG = 2.5, OUTWARD = 0.05, SCATTER = 0.09, CARRIED = 0.13, STIRRING = 0.12;
  float thrown = 1.0 - exp(-DRAG * age), lightness = 0.5 + 0.6 * own.w + pow(own.w, 12.0);
  world = world / brush_scale + (mat3(model) * direction * OUTWARD + (more_chances(own).xyz - 0.5) * SCATTER) * thrown;
  world.xy += (velocity / brush_scale * CARRIED * thrown + wind * (age - 0.25 * thrown)) * lightness;
  return stirred(world, STIRRING * age, clock.y) * brush_scale;
}

void main() {
  const float SHUTTER = 0.04, FLARED = 0.14; // Seconds, and a share of its life.
  const vec3 STRENGTHS = vec3(0.35, 0.8, 0.2); // Between which grains go, and by how much they come and go.
  gl_Position = NOWHERE;
  vec3 world = (model * vec4(position, 1.0)).xyz;
  if (distance(world, recent.xyz) > recent.w + 0.5 * droop * transition_size) return;
  vec4 own = own_chances();
  float grey = map_at(position, uv) - 0.5, life = PARTICLE_LIFE * mix(0.3, 1.0, own.x * own.x);
  float strength = mix(STRENGTHS.x, STRENGTHS.y, own.y), level = pow(strength, 2.5);
  Crossing birth = last_crossing(world, level, grey, true);
  if (birth.age == NEVER) {
    // A few keep leaving from the rim of a still pointer.
    Peeling peel = peeling(world, 0.0, grey, own.z, 0.0);
    if (peel.burnt > 0.0 || abs(pow(peel.depth, 0.4) - strength) > STRENGTHS.z) return;
    birth = Crossing(peel.age, false, peel.velocity, 0.0);
  }
  float age = birth.age, spent = age / life;
  if (spent >= 1.0) return;
  world += mat3(model) * direction * (birth.by_map ? swell : offset_distance * level);
  vec2 velocity = birth.by_map ? 4.0 * blast(position) : birth.velocity;
  vec3 now = flight(world, velocity, own, age);

  // The surface's colour, a flare, the embers' own, and then ever darker.
  vec3 shade = mix(surface_colour(colour), flare(), smoothstep(0.0, FLARED, spent));
  shade = mix(shade, ember_colour.rgb, smoothstep(0.5 * FLARED, 2.0 * FLARED + 0.5 * own.z * own.z, spent));
  shade = keeps_colour ? surface_colour(colour) : shade * (1.0 - 0.35 * smoothstep(0.5, 1.0, spent));
  float twinkle = 0.85 + 0.15 * sin(TURN * (own.y + 3.0 * age));
  float alpha = place(now) * smoothstep(0.0, SHUTTER, age) * (1.0 - smoothstep(0.4, 1.0, spent)) * twinkle;
  // Most are dust. The few that are large leave streaks.
  float large = pow(own.w, 24.0);
  vec2 streak = (now - flight(world, velocity, own, age - SHUTTER)).xy * glow * (0.15 + large);
  spark(vec4(shade, alpha), width * (0.55 + 0.3 * own.y + large), streak * min(1.0, longest_streak / (length(streak) + TINY)));
}
