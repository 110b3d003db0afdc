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

void main() {
  gl_Position = NOWHERE;
  gl_PointSize = 1.0;
  vec4 own = random(), more = fract(own.wzyx * 251.0);
  // The copies of a point lie around it, on the surface.
  vec3 offset = (more.xyz - 0.5) * 1.3 * grains.y;
  vec3 rest = position + offset - direction * dot(direction, offset) * step(0.9, abs(direction.z));
  vec3 world = (model * vec4(rest, 1.0)).xyz;
  if (distance(world, smoking.xyz) > smoking.w) return;

  float cut = ragged_cut(rest) + 0.2 * border_size * own.y;
  float grey = map_at(rest, uv, box, map_slope) - 0.5 + 0.3 * edge_width * own.y;
  float life = EMBER_LIFE * mix(0.55, 1.0, own.x);
  // Most grains leave once, as the cut passes. The rest go on leaving from under a still pointer.
  // A whole copy does one or the other, so that neighbouring grains take the same branches.
  float turn = fract(0.618034 * float(gl_InstanceID));
  bool smoulders = turn < 0.6, searches = !smoulders || smoking.w > 1e8;

  float age = life, alpha = 1.0;
  vec2 thrown = vec2(0.0), later = vec2(-1.0);
  for (int i = 0; searches && i < HISTORY_LENGTH - 1; i++) {
    vec2 gone = vec2(smoulders ? -1.0 : swept(world, i) - cut, states[i].z - grey);
    float now = max(gone.x, gone.y), next = max(later.x, later.y);
    if (now <= 0.0 && next > 0.0) {
      vec2 share = gone / (gone - later + 1e-9);
      bool by_map = later.y > later.x;
      age = mix(states[i].w, states[i - 1].w, clamp(by_map ? share.y : share.x, 0.0, 1.0));
      thrown = by_map ? blast() : 0.3 * states[i].xy / brush_scale;
      alpha = by_map ? 1.0 : 2.4;
    }
    if (states[i].w > life) break;
    later = gone;
  }
  if (smoulders && age >= life) {
    vec2 at = rest.xy / brush_scale;
    float phase = dot(sin(at * vec2(4.1, 5.3) + at.yx * vec2(3.3, -2.7)), vec2(0.16)) + 0.5 * at.y;
    age = EMBER_LIFE * fract(ember_times.x / EMBER_LIFE + phase + floor(own.z * 3.0) / 3.0 + 0.3 * pow(more.w, 10.0));
    int then = min(int((age - states[1].w) * 10.0 + 1.0), HISTORY_LENGTH - 2);
    float back = (age - states[then].w) / (states[then + 1].w - states[then].w + 1e-6);
    float depth = field(world, mix(balls[then], balls[then + 1], back)) - cut;
    alpha = 6.5 / (1.0 + 1.0 * length(states[then + 1].xy) / brush_scale) * smoothstep(0.03, 0.14, depth) * (1.0 - 0.5 * smoothstep(0.1, 0.45, depth));
#ifdef REVEAL
    alpha *= 1.0 - smoothstep(0.2, 0.3, depth);
#endif
    alpha *= step(mix(states[then].z, states[then + 1].z, back), grey);
    thrown = 0.3 * states[then + 1].xy / brush_scale;
  }
  if (age >= life || alpha == 0.0) return;

  float spent = age / life;
  bool spark = own.w < grains.w;
  vec3 scatter = more.yzw - 0.5;
  // Some patches burn harder and rise faster, which tears a sheet into tongues.
  vec2 spot = rest.xy / brush_scale * vec2(21.0, 9.0);
  float vigour = 0.5 + 0.25 * (sin(spot.x + 2.0 * sin(0.8 * spot.y)) + sin(1.3 * spot.y + 2.0 * sin(0.37 * spot.x)));
  world = drift(world, thrown + scatter.xy * (spark ? 1.2 : 0.3 * pow(own.w, 8.0)), 0.6 + 0.7 * vigour, age);
  world += scatter * 0.015 * age * age * brush_scale;

  float inside = place(world);
  vec3 shade = surface_colour(colour);
  if (keeps_colour) {
#ifdef POLISHED
    shade = polished(tinted || colour.a > 0.0 ? shade : vec3(1.0), (model * vec4(rest, 1.0)).xyz, vec3(0.0, 0.0, 1.0), 0.0).rgb;
#elif defined(LIT)
    shade = matte(shade, world, faceforward(mat3(model) * direction, vec3(0.0, 0.0, -1.0), mat3(model) * direction));
#endif
  } else {
    float heat = exp(-4.0 * age);
    shade = mix(ember_colour.rgb, edge_colour.rgb, heat * heat) * (1.0 - 0.45 * spent + glow * (0.75 + 1.1 * heat)) + 0.3 * glow * heat;
    // Soot gives no light, so it is seen only on a pale page, where light is not.
    float soot = 1.0 + 1.8 * smoothstep(0.1, 0.9, age);
    shade *= inside / soot;
    // Flame is thinnest where it starts, which lets the cut show through.
    alpha *= soot * mix(1.0, 0.35, heat) * (0.25 + 2.1 * vigour * vigour);
  }
  alpha *= normal.w * ember_colour.a * inside * inside * smoothstep(0.0, keeps_colour ? 0.03 : 0.1, age) * (1.0 - spent * spent) * (1.0 - spent * spent);
  gl_PointSize = grains.x;
  v_colour = vec4(shade, alpha * grains.z);
  v_shape = vec3(0.0, 0.0, 1.25);
  if (spark) {
    gl_PointSize = max(ember_size * pixels_per_unit * brush_scale * (0.011 + 0.03 * pow(more.x, 3.0)), 2.0);
    v_colour = vec4(shade * 3.5 + glow * (1.0 - spent), 6.0 * min(alpha, 1.0));
    v_shape.z = 1.0;
  }
}
#endif
