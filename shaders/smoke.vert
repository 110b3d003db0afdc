// A grain of smoke that blows away.
#if defined(SMOKE) && !defined(MORPH)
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
  float amount = smoothstep(0.0, 0.06, depth) * (3.4 - 1.7 * smoothstep(0.1, 0.4, depth)) * step(mix(states[then].z, states[then + 1].z, back), grey);
#ifdef REVEAL
  amount *= 1.0 - smoothstep(0.2, 0.3, depth);
#endif
  return Birth(age, 0.3 * states[then + 1].xy / brush_scale, amount);
}

void main() {
  gl_Position = NOWHERE;
  gl_PointSize = grains.x;
  vec4 own = random(), more = fract(own.wzyx * 251.0);
  vec3 rest = around(position, direction, more.xyz);
  vec3 start = (model * vec4(rest, 1.0)).xyz;
  if (distance(start, smoking.xyz) > smoking.w) return;

  vec2 spot = rest.xy / brush_scale;
  float cut = ragged_cut(rest), grey = map_at(rest, uv) - 0.5;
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

  float vigour = vigour_at(rest);
  bool spark = own.w < grains.w;
  vec3 scatter = more.yzw - 0.5;
  vec2 thrown = birth.thrown * (0.4 + vigour + pow(own.z, 5.0)) + scatter.xy * (spark ? 1.2 : 0.7 * pow(own.w, 10.0));
  vec3 world = drift(start, thrown, 0.7 + 0.5 * vigour, age, ember_times.y - age) + scatter * 0.015 * age * age * brush_scale;

  // It thins out long before the canvas ends, and unevenly, so that the end draws no line.
  float alpha = place(world);
  vec2 out_by = abs(gl_Position.xy / gl_Position.w);
  out_by = pow(out_by, max(vec2(view_projection[1].y / view_projection[0].x, view_projection[0].x / view_projection[1].y), 1.0));
  float past = max(length(out_by) - 0.4 - 0.3 * vigour, 0.0) * smoothstep(0.05, 0.5, distance(world, start) / brush_scale);
  alpha *= exp(-32.0 * past * past);
  alpha *= birth.amount * smoothstep(0.0, 0.12, age) * (1.0 - 0.6 * spent) * (1.0 - spent * spent);
  emit_grain(source_colour(colour, start), alpha, exp(-4.0 * age), spent, vigour, spark ? more.x : 0.0);
}
#endif
