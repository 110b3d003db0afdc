// An ember that flies by itself.
#if !defined(MORPH) && !defined(SMOKE)
// Above zero once this ember's piece of surface has vanished. Under a still pointer the grains come
// and go, and so does the threshold, which keeps a few embers leaving.
float vanished(int then, vec3 world, float grey, vec4 own) {
  float flicker = 0.2 * sin(TURN * ((ember_times.x - states[then].w) / EMBER_LIFE + own.z));
  float by_pointer = pow(field(world, balls[then]), 0.4) - mix(0.35, 0.8, own.y) + flicker;
  return max(by_pointer, states[then].z + 0.5 - grey);
}

// Where an ember that left `world` is, `age` seconds later. Light ones go further.
vec3 flight(vec3 world, vec2 velocity, vec4 own, float age) {
  world /= brush_scale;
  velocity /= brush_scale;
  float thrown = 1.0 - exp(-2.5 * age);
  float lightness = 0.5 + 0.6 * own.w + 0.9 * pow(own.w, 12.0);
  world += (mat3(model) * direction * 0.05 + (fract(own.xyz * 97.0) - 0.5) * 0.09) * thrown;
  world.xy += (velocity * 0.13 * thrown + wind * (age - 0.25 * thrown)) * lightness;
  return stirred(world, 0.12 * age, ember_times.y) * brush_scale;
}

void main() {
  vec4 own = random(gl_VertexID);
  vec3 world = (model * vec4(position, 1.0)).xyz;
  float grey = map_at(position, uv);
  float life = EMBER_LIFE * mix(0.3, 1.0, own.x * own.x);

  float age = life;
  int birth = 0;
  float later = vanished(0, world, grey, own);
  for (int i = 1; i < HISTORY_LENGTH && states[i - 1].w < life; i++) {
    float earlier = vanished(i, world, grey, own);
    if (earlier <= 0.0 && later > 0.0) {
      age = mix(states[i].w, states[i - 1].w, earlier / (earlier - later));
      birth = i;
    }
    later = earlier;
  }

  float spent = min(age / life, 1.0);
  world += mat3(model) * direction * max(offset_distance * field(world, balls[birth]), swell);
  vec2 velocity = states[birth].xy + (states[birth].z < states[0].z ? 4.0 * blast(position) : vec2(0.0));
  vec3 now = flight(world, velocity, own, age);
  vec3 before = flight(world, velocity, own, age - 0.04);

  // The surface's colour, a flare, the embers' own, and then ever darker.
  vec3 shade = mix(surface_colour(colour), flare(), smoothstep(0.0, 0.14, spent));
  shade = mix(shade, ember_colour.rgb, smoothstep(0.08, 0.3 + 0.5 * own.z * own.z, spent));
  shade *= 1.0 - 0.35 * smoothstep(0.5, 1.0, spent);
  if (keeps_colour) shade = surface_colour(colour);
  float twinkle = 0.85 + 0.15 * sin(TURN * own.y * 9.0 + age * 19.0);
  float alpha = smoothstep(0.0, 0.04, age) * (1.0 - smoothstep(0.4, 1.0, spent)) * twinkle;
  // Most are dust. The few that are sparks are larger, and leave streaks.
  float spark = pow(own.w, 24.0);
  emit(now, (now - before).xy * glow * (0.15 + 1.3 * spark), shade, alpha, 0.55 + 0.3 * own.y + spark);
}
#endif
