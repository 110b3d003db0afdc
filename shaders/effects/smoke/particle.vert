// A particle of smoke that blows away. A high power of a chance picks out a few.
void main() {
  gl_Position = NOWHERE;
  gl_PointSize = particle_pixels;
  vec4 own = own_chances(), more = more_chances(own);
  vec3 rest = around(position, direction, more.xyz), start = (model * vec4(rest, 1.0)).xyz;
  if (distance(start, recent.xyz) > recent.w) return;

  const float GOLDEN = 0.618034;
  float level = leaving_level(rest), grey = leaving_grey(rest);
  bool is_spark = own.w < spark_share, is_cinder = !is_spark && fract(31.0 * own.y) < cinder_share;
  // Some copies only smoulder, so that a new hole is never without flame.
  bool by_pointer = fract(GOLDEN * float(gl_InstanceID)) > 0.3;
  Puff puff = Puff(NEVER, vec2(0.0), 0.0, 0.0);
  if (by_pointer || front_moves) puff = set_free(last_crossing(start, level, grey, by_pointer), rest);
  if (puff.age < PARTICLE_LIFE * mix(0.5, 1.0, own.x)) {
    // Those that leave a little late draw a shape out along the flow.
    puff = flared(puff, rest);
    puff.age -= 0.3 * pow(own.y, punctuality);
  } else {
    // Most keep to one of two layers.
    puff = smouldering(start, level, grey, 0.5 * (step(0.5, own.z) + pow(more.w, is_spark ? 1.0 : layering)));
  }
  vec2 pull;
  float age = puff.age, vigour = vigour_at(start, clock.y - age, pull), spent = age / life_of(mix(vigour, 1.0, own.x));
  if (age <= 0.0 || spent >= 1.0 || puff.amount == 0.0) return;

  vec3 scatter = more.yzw - 0.5;
  float straying = is_spark ? 1.2 : strays * pow(own.w, is_cinder ? 3.5 : 7.0);
  vec2 thrown = puff.thrown * (0.5 + vigour + pow(own.z, 5.0)) + scatter.xy * straying;
  // A few linger, and veil the gap.
  vec3 world = drift(start, thrown, pull, 0.6 + 0.7 * vigour, age * (1.0 - 0.8 * pow(own.y, 9.0)), clock.y - age);
  world += scatter * (is_cinder ? 0.16 : 0.07) * age * sqrt(age) * brush_scale;
  float alpha = airborne(puff, start, world, spent, vigour);
  if (is_cinder) {
    cinder(alpha * smoothstep(0.4, 0.9, puff.amount) / max(0.7 * puff.amount, 1.0), age, spent, vigour);
    return;
  }
  vec3 source = source_colour(colour, start) * (1.0 + 0.4 * (more.z - 0.5));
  alpha *= kindled(puff, vigour);
  // A few catch the light, which is what tells dust from mist.
  if (is_spark) smoke_spark(source, alpha, age, spent, more.x);
  else smoke_particle(source, alpha * mix(1.0, 0.7 + 8.0 * pow(more.x, 20.0), glinting), age, spent, vigour);
}
