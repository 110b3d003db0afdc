// When smoke left a point of the surface.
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

// The field at which it leaves. From a melt that is ahead of the cut, where there is liquid.
float leaving_cut(vec3 rest) {
  return ragged_cut(rest) - 0.08 * sag - (0.24 - 0.24 * sparseness) * softness;
}

// The same for `amount`. Beside a front that runs along a word, there is only liquid ahead of it.
float leaving_grey(vec3 rest) {
  return map_at(rest, uv) - 0.5 - 0.06 * onset * softness * abs(map_slope.x);
}

// How it left: how long ago, how fast it was thrown, and how much of it there is.
struct Birth {
  float age;
  vec2 thrown;
  float amount;
  float depth; // How far within either cut it was.
};

// As the pointer passed in the state `then`, this far above it. It clings to the foot of a stroke while
// that burns, or it would lift off in one lump.
Birth from_stroke(vec4 then, float above) {
  float clinging = smoothstep(-0.1, 0.4, above / brush_scale) * (1.0 - holding);
  float lasting = 1.0 - smoothstep(0.5, 1.0, then.w * pow(clinging, 0.35));
  float thickness = 0.85 + 0.35 * gaping + 0.35 * sparseness - 0.55 * holding;
  return Birth(then.w * (1.0 - 0.8 * clinging), 0.3 * then.xy / brush_scale, lasting * thickness, 0.0);
}

// As either cut last passed it. If none has, there is none of it.
Birth first_flight(vec3 rest, vec3 world, float cut, float grey, bool by_pointer) {
  Birth birth = Birth(EMBER_LIFE, vec2(0.0), 0.0, 0.0);
  vec2 later = vec2(-1.0);
  for (int i = 0; i < HISTORY_LENGTH - 1; i++) {
    vec2 gone = vec2(by_pointer ? swept(world, i) - cut : -1.0, states[i].z - grey);
    if (max(gone.x, gone.y) <= 0.0 && max(later.x, later.y) > 0.0) {
      vec2 share = clamp(gone / (gone - later + 1e-9), 0.0, 1.0);
      vec4 then = mix(states[i], states[i - 1], later.y > later.x ? share.y : share.x);
      // What melts hardly burns, unless a click bursts it. A blue flame would be dim over a solid.
      if (later.y > later.x) birth = Birth(then.w, blast(rest), map_circle.w > 0.0 ? 1.0 : (sootless ? pow(body, -3.0) : 1.0) - 0.9 * sag * (1.0 - sparseness), 0.0);
      else birth = from_stroke(then, balls[i].y - world.y);
    }
    later = gone;
  }
  return birth;
}

// What leaves all at once would be a slab. It flares up instead: the higher in its line it
// started, the sooner it ages, which draws it out into tongues that keep their roots.
Birth flared(Birth birth, vec3 rest) {
  float up = clamp((1.2 + 0.3 * sparseness) * up_its_line(rest.y) - 0.1 - 0.2 * sparseness + 0.1 * sin(13.0 * rest.x / brush_scale), 0.0, 1.0);
  float grown = 1.0 - exp(-3.0 * birth.age);
  float share = map_circle.w > 0.0 ? 0.0 : 1.0 - holding;
  birth.amount *= mix(1.0, (1.3 - 0.45 * glow + 1.2 * grown * up * pow(body, 5.0 * paleness - 3.0)) * (1.0 - smoothstep(0.55, 1.2, birth.age)), share);
  birth.age = mix(birth.age, up * (1.6 - 0.9 * sparseness * (1.0 - up)) * grown, share);
  birth.thrown *= 1.0 - 0.5 * share;
  return birth;
}

// Under a pointer that stays, and just behind a front that moves, one sheet after another peels off. It is
// older downwind, which draws it out: the more so from a melted hole or a line of words, which would else give puffs.
Birth smouldering(vec3 world, float cut, float grey, float sheet) {
  vec2 spot = world.xy / brush_scale;
  float phase = dot(sin(spot * vec2(4.1, 5.3) + spot.yx * vec2(3.3, -2.7)), vec2(0.16)) +
                (mix(0.6, 2.0, cohesion) + 2.0 * gaping + sparseness) * dot(spot, normalize(wind + vec2(0.0, 1e-3)));
  float age = EMBER_LIFE * fract(ember_times.x / EMBER_LIFE + phase + sheet);
  int then = min(int((age - states[1].w) * 10.0 + 1.0), HISTORY_LENGTH - 2);
  float back = (age - states[then].w) / (states[then + 1].w - states[then].w + 1e-6);
  float depth = field(world, mix(balls[then], balls[then + 1], back)) - cut;
  vec4 state = mix(states[then], states[then + 1], back);
  float burnt = state.z - grey;
  float amount = smoothstep(0.0, 0.06, depth) * (3.4 - 1.7 * smoothstep(0.1, 0.4, depth)) * step(burnt, 0.0);
  // A soft letter smokes only from its lip.
  amount *= (1.3 - 0.3 * glow + (sparseness + gaping) * (0.7 - glow * min(length(state.xy), 1.3))) * (1.0 - sag * (1.0 - sparseness) * smoothstep(0.03, 0.14 + 0.7 * gaping, depth - 0.3 * softness));
#ifdef REVEAL
  amount *= 1.0 - smoothstep(0.2, 0.3, depth);
#endif
  amount += clamp(90.0 * (states[then].z - states[then + 1].z), 0.0, 2.2 - (1.7 - 1.3 * sparseness) * sag) *
            smoothstep(0.0, 0.02, burnt) * (1.0 - smoothstep(0.02, 0.2, burnt));
  return Birth(age, 0.3 * state.xy / brush_scale, amount, max(depth, (0.7 + 1.3 * softness) * burnt));
}

// Seconds.
float life_of(float vigour) {
  return EMBER_LIFE * mix(0.7 - 0.25 * cohesion, 1.0, vigour);
}

// Places it, and gives how much of it shows. It thins out long before the canvas ends, and unevenly, so
// that the end draws no line.
float airborne(Birth birth, vec3 start, vec3 world, float spent, float vigour) {
  float alpha = place(world);
  vec2 out_by = pow(abs(gl_Position.xy / gl_Position.w), max(canvas / canvas.yx, 1.0));
  float past = max(length(out_by) - 0.38 - 0.34 * vigour, 0.0) * smoothstep(0.05, 0.5, distance(world, start) / brush_scale);
  // Over a broad face or melting words, a faint flame would be a stain.
  alpha *= mix(1.0, smoothstep(0.4, 1.0, birth.amount), sag - holding);
  return alpha * exp(-32.0 * past * past) * birth.amount * (1.0 - 0.6 * spent) * max(1.0 - spent * spent, 0.0);
}

// How far it has faded in. A sheet that peels off would start at a seam. Words have a straight foot, which a flame should not.
float kindled(Birth birth, float vigour) {
  float seconds = 0.06 + 0.04 * glow + (birth.depth > 0.0 ? 0.12 * cohesion + 0.2 * gaping : 0.0) + (0.45 - 0.3 * paleness * glow) * sparseness * (1.0 - vigour) * (1.0 - vigour);
  return smoothstep(0.0, seconds, birth.age);
}
#endif
