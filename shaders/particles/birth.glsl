// When a particle left a point of the surface, from the history of the pointer and of the progress.
// It leaves when the pointer's field passes `level`, or when the `map_level` passes `grey`, which is its map less 0.5.
const float NEVER = PARTICLE_LIFE;

// The moment at which a cut last passed the point.
struct Crossing {
  float age; // NEVER, if none has.
  bool by_map;
  vec2 velocity; // The pointer's, then.
  float below; // How far below the pointer it was.
};

// From the pointer, at its nearest on its way to the moment `then`, so that a quick stroke misses nothing.
vec3 swept(vec3 world, int then) {
  world -= balls[then].xyz;
  return as_reached(world - ways[then].xyz * clamp(dot(world, ways[then].xyz) * ways[then].w, 0.0, 1.0));
}

// How far the pointer's cut, and the map's, had passed the point at that moment.
vec2 passed(vec3 world, float level, float grey, int then) {
  return vec2(field_at(length(swept(world, then)), balls[then].w) - level, states[then].z - grey);
}

// Every particle searches the history, so the search keeps only a bit for each moment: whether the point was gone.
Crossing last_crossing(vec3 world, float level, float grey, bool by_pointer) {
  const int MOMENTS = HISTORY_LENGTH - 1, ALWAYS = (1 << MOMENTS) - 1;
  float beyond = transition_size * (REVEAL ? level : 1.0 - level);
  int gone = by_pointer && !pointer_moves && passed(world, level, grey, 0).x > 0.0 ? ALWAYS : 0;
  if (by_pointer && pointer_moves)
    for (int i = 0; i < MOMENTS; i++) {
      vec3 offset = swept(world, i);
      float radius = max(balls[i].w + beyond, 0.0);
      if (dot(offset, offset) < radius * radius != REVEAL) gone |= 1 << i;
    }
  if (front_moves)
    for (int i = 0; i < MOMENTS; i++)
      if (states[i].z > grey) gone |= 1 << i;
  int before_going = gone << 1 & ~gone & ALWAYS;
  if (before_going == 0) return Crossing(NEVER, false, vec2(0.0), 0.0);

  int i = int(log2(float(before_going) + 0.5));
  vec2 earlier = passed(world, level, grey, i), later = passed(world, level, grey, i - 1);
  vec2 share = clamp(earlier / (earlier - later + TINY), 0.0, 1.0);
  bool by_map = !by_pointer || later.y > later.x;
  vec4 then = mix(states[i], states[i - 1], by_map ? share.y : share.x);
  return Crossing(then.w, by_map, then.xy, balls[i].y - world.y);
}

// Within a cut, one layer after another peels off. This is how things stood when the newest left.
struct Peeling {
  float age;
  vec2 velocity;
  float depth; // How far within the pointer's cut the point was,
  float burnt; // and how far behind the map's front.
  float rate; // How fast that front moved, in greys a step of the history.
};

// Layers are `layer` lives apart. Each is older downwind by `lean`, which draws it out.
Peeling peeling(vec3 world, float level, float grey, float layer, float lean) {
  const mat2 RIPPLES = mat2(4.1, 3.3, -2.7, 5.3);
  vec2 spot = world.xy / brush_scale;
  float phase = dot(sin(spot * RIPPLES), vec2(0.16)) + lean * dot(spot, normalize(wind + vec2(0.0, FAINT)));
  float age = PARTICLE_LIFE * fract(clock.x / PARTICLE_LIFE + phase + layer);
  int then = min(int((age - states[1].w) / HISTORY_STEP + 1.0), HISTORY_LENGTH - 2);
  float back = (age - states[then].w) / (states[then + 1].w - states[then].w + TINY);
  vec4 state = mix(states[then], states[then + 1], back);
  float depth = field(world, mix(balls[then], balls[then + 1], back)) - level;
  return Peeling(age, state.xy, depth, state.z - grey, states[then].z - states[then + 1].z);
}
