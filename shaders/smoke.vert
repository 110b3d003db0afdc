// A grain of smoke. Its age and its flight vary smoothly with its birthplace, and not at random, so
// that neighbours stay together as sheets, which the eddies fold into filaments.
#ifdef SMOKE
// The pointer's field over all of its way to the moment `then` from the one before, so that a quick
// stroke misses nothing.
float swept(vec3 world, int then) {
#ifdef REVEAL
  return field(world, balls[then]);
#else
  vec4 ball = balls[then], way = balls[then + 1] - ball;
  ball.xyz += way.xyz * clamp(dot(world - ball.xyz, way.xyz) / (dot(way.xyz, way.xyz) + 1e-9), 0.0, 1.0);
  return field(world, ball);
#endif
}

// Three octaves of eddies like ember.glsl's, each turned from the last.
vec3 air(vec3 at, float time) {
  const mat3 TWIST = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  vec3 a = at * TWIST * 2.6 + time * vec3(0.7, -0.5, 0.6);
  vec3 b = TWIST * at * 6.3 - time * vec3(1.1, 0.9, -1.3);
  vec3 c = at * 15.0 + time * vec3(1.9, -2.3, 1.5);
  return TWIST * (sin(a.yzx) + cos(a.zxy)) * 0.22 + (sin(b.yzx) + cos(b.zxy)) * TWIST * 0.2 +
         (sin(c.yzx) + cos(c.zxy)) * 0.1;
}

vec3 drift(vec3 at, vec2 thrown, float lightness, float age) {
  const float STEPS = 8.0;
  at /= brush_scale;
  for (float i = 0.5; i < STEPS; i++) {
    float flown = age * i / STEPS;
    vec3 velocity = air(at, ember_times.y - age + flown) * swirl * min(0.6 + 1.6 * flown, 1.2);
    velocity.xy += wind * lightness * min(0.45 + 1.3 * flown, 1.4) + thrown * exp(-2.2 * flown);
    at += velocity * vec3(1.0, 1.0, 0.7) * age / STEPS;
  }
  return at * brush_scale;
}

// How a grain left: how long ago, how fast it was thrown, and how much of it there is.
struct Birth {
  float age;
  vec2 thrown;
  float amount;
};

// As either cut last passed it. If none has within its life, that is its age.
Birth first_flight(vec3 world, float cut, float grey, float life, bool by_pointer) {
  Birth birth = Birth(life, vec2(0.0), 1.0);
  vec2 later = vec2(-1.0);
  for (int i = 0; i < HISTORY_LENGTH - 1; i++) {
    vec2 gone = vec2(by_pointer ? swept(world, i) - cut : -1.0, states[i].z - grey);
    if (max(gone.x, gone.y) <= 0.0 && max(later.x, later.y) > 0.0) {
      vec2 share = clamp(gone / (gone - later + 1e-9), 0.0, 1.0);
      if (later.y > later.x) birth = Birth(mix(states[i].w, states[i - 1].w, share.y), blast(), 1.0);
      else birth = Birth(mix(states[i].w, states[i - 1].w, share.x), 0.3 * states[i].xy / brush_scale, 1.2);
    }
    if (states[i].w > life) break;
    later = gone;
  }
  return birth;
}

// Under a pointer that stays, one sheet after another peels off.
Birth smouldering(vec3 world, vec2 spot, float cut, float grey, float sheet) {
  float phase = dot(sin(spot * vec2(4.1, 5.3) + spot.yx * vec2(3.3, -2.7)), vec2(0.16)) + 0.5 * spot.y;
  float age = EMBER_LIFE * fract(ember_times.x / EMBER_LIFE + phase + sheet);
  int then = min(int((age - states[1].w) * 10.0 + 1.0), HISTORY_LENGTH - 2);
  float back = (age - states[then].w) / (states[then + 1].w - states[then].w + 1e-6);
  float depth = field(world, mix(balls[then], balls[then + 1], back)) - cut;
  float amount = 2.4 * smoothstep(0.0, 0.06, depth) * step(mix(states[then].z, states[then + 1].z, back), grey);
#ifdef REVEAL
  amount *= 1.0 - smoothstep(0.2, 0.3, depth);
#endif
  return Birth(age, 0.3 * states[then + 1].xy / brush_scale, amount);
}

vec3 source_colour(vec3 world) {
  vec3 own = surface_colour(colour), facing = mat3(model) * direction;
#ifdef POLISHED
  return mix(own, polished(tinted || colour.a > 0.0 ? own : vec3(1.0), world, vec3(0.0, 0.0, 1.0), 0.0).rgb, polish);
#elif defined(LIT)
  return matte(own, world, facing.z < 0.0 ? -facing : facing);
#else
  return own;
#endif
}

void main() {
  gl_Position = NOWHERE;
  gl_PointSize = grains.x;
  vec4 own = random(), more = fract(own.wzyx * 251.0);
  // The copies of a point lie around it, on the surface.
  vec3 offset = (more.xyz - 0.5) * 1.3 * grains.y;
  vec3 rest = position + offset - direction * dot(direction, offset) * step(0.9, abs(direction.z));
  vec3 start = (model * vec4(rest, 1.0)).xyz;
  if (distance(start, smoking.xyz) > smoking.w) return;

  vec2 spot = rest.xy / brush_scale;
  float cut = ragged_cut(rest), grey = map_at(rest, uv, box, map_slope) - 0.5;
  float life = EMBER_LIFE * mix(0.55, 1.0, own.x);
  // Some copies only smoulder, so that a new hole is never without flame.
  bool by_pointer = fract(0.618034 * float(gl_InstanceID)) > 0.3;
  Birth birth = Birth(life, vec2(0.0), 0.0);
  if (by_pointer || smoking.w > 1e8) birth = first_flight(start, cut, grey, life, by_pointer);
  // Grains that leave a little late draw a shape out along the flow.
  if (birth.age < life) birth.age -= 0.3 * pow(own.y, 5.0);
  else birth = smouldering(start, spot, cut, grey, floor(own.z * 3.0) / 3.0 + 0.3 * pow(more.w, 10.0));
  float age = birth.age, spent = age / life;
  if (age <= 0.0 || age >= life || birth.amount == 0.0) return;

  // Some patches burn harder and rise faster, which tears a sheet into tongues.
  vec2 wave = spot * vec2(21.0, 9.0);
  float vigour = 0.5 + 0.25 * (sin(wave.x + 2.0 * sin(0.8 * wave.y)) + sin(1.3 * wave.y + 2.0 * sin(0.37 * wave.x)));
  bool spark = own.w < grains.w;
  vec3 scatter = more.yzw - 0.5;
  vec2 thrown = birth.thrown * (0.4 + vigour + pow(own.z, 5.0)) + scatter.xy * (spark ? 1.2 : 0.7 * pow(own.w, 10.0));
  vec3 world = drift(start, thrown, 0.7 + 0.5 * vigour, age) + scatter * 0.015 * age * age * brush_scale;

  // It thins out long before the canvas ends, and unevenly, so that the end draws no line.
  float alpha = place(world);
  vec2 left = 1.0 - smoothstep(vec2(0.65, 0.35) + 0.3 * vigour, vec2(0.97, 0.8 + 0.2 * vigour), abs(gl_Position.xy / gl_Position.w));
  alpha *= mix(1.0, left.x * left.y, smoothstep(0.0, 0.9, age));
  alpha *= birth.amount * normal.w * ember_colour.a * smoothstep(0.0, 0.04, age) * (1.0 - 0.6 * spent) * (1.0 - spent * spent);

  vec3 shade = source_colour(start);
  if (!keeps_colour) {
    float heat = exp(-4.0 * age);
    shade = mix(ember_colour.rgb, edge_colour.rgb, heat * heat) * (1.0 + glow * mix(0.9 + 1.4 * heat, 0.35 + 1.5 * heat, paleness));
    shade += 0.22 * glow * heat * (1.0 - paleness);
    // Light is not seen on a pale page, and soot is.
    float soot = 1.0 + paleness * (1.2 + 2.2 * spent);
    if (!spark) shade /= mix(1.0, soot, smoothstep(0.05, 0.7, spent));
    alpha *= soot * mix(1.0, 0.5, heat) * (0.55 + 1.4 * vigour * vigour);
  }
  v_colour = vec4(shade, alpha * grains.z);
  v_shape = vec3(0.0, 0.0, 1.25);
  if (spark) {
    gl_PointSize = max(ember_size * pixels_per_unit * brush_scale * (0.013 + 0.028 * more.x * more.x), 2.0);
    v_colour = vec4(shade * mix(1.4, 0.8, paleness) + 0.3 * glow * (1.0 - paleness), 3.0 * min(2.0 * alpha, 1.0));
    v_shape.z = 1.0;
  }
}
#endif
