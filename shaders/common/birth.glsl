// When a particle left a point of the surface, from the history of the pointer and of the progress.
// It leaves when the pointer's field passes `level`, or when the `amount` passes `grey`, which is its map less 0.5.
const float NEVER = PARTICLE_LIFE;

// The moment at which a cut last passed the point.
struct Crossing {
  float age; // NEVER, if none has.
  bool by_map;
  vec2 velocity; // The pointer's, then.
  float below; // How far below the pointer it was.
};

// The pointer's field over all of its way to the moment `then` from the one before, so that a quick
// stroke misses nothing.
float swept(vec3 world, int then) {
  vec4 ball = balls[then], way = balls[then + 1] - ball;
  if (!REVEAL) ball.xyz += way.xyz * clamp(dot(world - ball.xyz, way.xyz) / (dot(way.xyz, way.xyz) + TINY), 0.0, 1.0);
  return field(world, ball);
}

Crossing last_crossing(vec3 world, float level, float grey, bool by_pointer) {
  Crossing found = Crossing(NEVER, false, vec2(0.0), 0.0);
  vec2 later = vec2(-1.0);
  for (int i = 0; i < HISTORY_LENGTH - 1; i++) {
    vec2 gone = vec2(by_pointer ? swept(world, i) - level : -1.0, states[i].z - grey);
    if (max(gone.x, gone.y) <= 0.0 && max(later.x, later.y) > 0.0) {
      bool by_map = later.y > later.x;
      vec2 share = clamp(gone / (gone - later + TINY), 0.0, 1.0);
      vec4 then = mix(states[i], states[i - 1], by_map ? share.y : share.x);
      found = Crossing(then.w, by_map, then.xy, balls[i].y - world.y);
    }
    later = gone;
  }
  return found;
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
