// An ember that flies by itself.

// Above zero once this ember's piece of surface has vanished. Under a still pointer the grains come
// and go, and so does the threshold, which keeps a few embers leaving.
float vanished(int then, vec3 world, float grey, vec4 own) {
  float flicker = 0.2 * sin(TURN * ((clock.x - states[then].w) / PARTICLE_LIFE + own.z));
  float by_pointer = pow(field(world, balls[then]), 0.4) - mix(0.35, 0.8, own.y) + flicker;
  return max(by_pointer, states[then].z + 0.5 - grey);
}

// Where an ember that left `world` is, `age` seconds later. Light ones go further.
vec3 flight(vec3 world, vec2 velocity, vec4 own, float age) {
  const float DRAG = 2.5, OUTWARD = 0.05, SCATTER = 0.09, CARRIED = 0.13, STIRRING = 0.12;
  float thrown = 1.0 - exp(-DRAG * age), lightness = 0.5 + 0.6 * own.w + pow(own.w, 12.0);
  world = world / brush_scale + (mat3(model) * direction * OUTWARD + (more_chances(own).xyz - 0.5) * SCATTER) * thrown;
  world.xy += (velocity / brush_scale * CARRIED * thrown + wind * (age - 0.25 * thrown)) * lightness;
  return stirred(world, STIRRING * age, clock.y) * brush_scale;
}

void main() {
  vec4 own = own_chances();
  vec3 world = (model * vec4(position, 1.0)).xyz;
  float grey = map_at(position, uv), life = PARTICLE_LIFE * mix(0.3, 1.0, own.x * own.x);

  float age = life, later = vanished(0, world, grey, own);
  int birth = 0;
  for (int i = 1; i < HISTORY_LENGTH && states[i - 1].w < life; i++) {
    float earlier = vanished(i, world, grey, own);
    if (earlier <= 0.0 && later > 0.0) {
      age = mix(states[i].w, states[i - 1].w, earlier / (earlier - later));
      birth = i;
    }
    later = earlier;
  }

  const float SHUTTER = 0.04, FLARED = 0.14; // Seconds, and a share of its life.
  float spent = min(age / life, 1.0);
  world += mat3(model) * direction * max(offset_distance * field(world, balls[birth]), swell);
  vec2 velocity = states[birth].xy + (states[birth].z < states[0].z ? 4.0 * blast(position) : vec2(0.0));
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
