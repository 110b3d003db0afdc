// How much smoke leaves a point, and when. A cut sets one puff free as it passes, and within it one layer after
// another smoulders.
struct Puff {
  float age;
  vec2 thrown;
  float amount;
  float fade_in; // Seconds.
};

const float CARRIED = 0.3; // Of the pointer's speed.

// The `map_level` at which smoke leaves this point.
float leaving_grey(vec3 rest) {
  return map_at(rest, uv) - 0.5 - onset * front_lead;
}

Puff set_free(Crossing crossing, vec3 rest) {
  bool bursts = map_circle.w > 0.0;
  Puff puff = Puff(crossing.age, blast(rest), bursts ? 1.0 : front_fuel, fade_in);
  if (!crossing.by_map) {
    // It clings to the foot of a stroke while that burns, or it would lift off in one lump.
    float clinging = flaring * smoothstep(-0.1, 0.4, crossing.below / brush_scale);
    float lasting = 1.0 - smoothstep(0.5, 1.0, crossing.age * pow(clinging, 0.35));
    puff = Puff(crossing.age * (1.0 - 0.8 * clinging), CARRIED * crossing.velocity / brush_scale, lasting * stroke_fuel, fade_in);
  }
  if (crossing.age == NEVER) puff.amount = 0.0;
  return puff;
}

// What leaves all at once would be a slab. It flares up instead: the higher in its line it started, the
// sooner it ages, which draws it out into tongues that keep their roots.
Puff flared(Puff puff, vec3 rest) {
  float up = clamp(mix(flare_foot, 1.1, up_its_line(rest.y)) + 0.1 * sin(13.0 * rest.x / brush_scale), 0.0, 1.0);
  float risen = up * (1.0 - exp(-3.0 * puff.age)), share = map_circle.w > 0.0 ? 0.0 : flaring;
  puff.amount *= mix(1.0, (root_fuel + tongue_fuel * risen) * (1.0 - smoothstep(0.5, 1.2, puff.age)), share);
  puff.age = mix(puff.age, flare_age * risen, share);
  puff.thrown *= 1.0 - 0.5 * share;
  return puff;
}

// Under a pointer that stays, most of all near the cut; and just behind a front that moves.
Puff smouldering(vec3 world, float level, float grey, float layer) {
  const vec2 LIT_UP = vec2(0.0, 0.06), WANING = vec2(0.1, 0.4), BEHIND = vec2(0.02, 0.2);
  Peeling peel = peeling(world, level, grey, layer, lean);
  float by_pointer = rising(LIT_UP, peel.depth) * (2.0 - rising(WANING, peel.depth)) * step(peel.burnt, 0.0);
  by_pointer *= smoulder + lingering * (0.7 - glow * min(length(peel.velocity), 1.3));
  by_pointer *= 1.0 - smoothstep(0.6, 1.0, peel.depth * shallowness);
  float by_map = clamp(90.0 * peel.rate, 0.0, front_smoulder) * smoothstep(0.0, BEHIND.x, peel.burnt) * (1.0 - rising(BEHIND, peel.burnt));
  // A layer that peels off would start at a seam.
  return Puff(peel.age, CARRIED * peel.velocity / brush_scale, 1.7 * by_pointer + by_map, fade_in + peel_fade_in);
}

// Seconds.
float life_of(float vigour) {
  return PARTICLE_LIFE * mix(least_life, 1.0, vigour);
}

// Places it, and gives how much of it shows. It thins out long before the canvas ends, and unevenly, so
// that the end draws no line.
float airborne(Puff puff, vec3 start, vec3 world, float spent, float vigour) {
  float alpha = place(world);
  vec2 out_by = pow(abs(gl_Position.xy / gl_Position.w), max(canvas / canvas.yx, 1.0));
  float past = max(length(out_by) - 0.36 * (1.0 + vigour), 0.0) * smoothstep(0.0, 0.5, distance(world, start) / brush_scale);
  alpha *= mix(1.0, smoothstep(0.4, 1.0, puff.amount), faint_cutoff);
  return alpha * exp(-32.0 * past * past) * puff.amount * (1.0 - 0.6 * spent) * max(1.0 - spent * spent, 0.0);
}

// How far it has faded in. Weak patches may take longer, which breaks up the straight foot of a line of words.
float kindled(Puff puff, float vigour) {
  return smoothstep(0.0, puff.fade_in + weak_fade_in * (1.0 - vigour) * (1.0 - vigour), puff.age);
}
