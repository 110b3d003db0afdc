// A grain of smoke that blows away.
#if defined(SMOKE) && !defined(MORPH)
void main() {
  gl_Position = NOWHERE;
  gl_PointSize = grains.x;
  vec4 own = random(gl_VertexID + 65536 * gl_InstanceID), more = fract(own.wzyx * 251.0);
  vec3 rest = around(position, direction, more.xyz);
  vec3 start = (model * vec4(rest, 1.0)).xyz;
  if (distance(start, smoking.xyz) > smoking.w) return;

  float cut = leaving_cut(rest), grey = leaving_grey(rest);
  bool spark = own.w < grains.w, cinder = !spark && !keeps_colour && fract(31.0 * own.y) < 0.4 * paleness;
  // Some copies only smoulder, so that a new hole is never without flame.
  bool by_pointer = fract(0.618034 * float(gl_InstanceID)) > 0.3;
  Birth birth = Birth(EMBER_LIFE, vec2(0.0), 0.0, 0.0);
  if (by_pointer || smoking.w > 1e8) birth = first_flight(rest, start, cut, grey, by_pointer);
  // Grains that leave a little late draw a shape out along the flow, as letters need most.
  if (birth.age < EMBER_LIFE * mix(0.55, 1.0, own.x)) {
    birth = flared(birth, rest);
    birth.age -= 0.3 * pow(own.y, 5.0 - 3.5 * sparseness);
  } else birth = smouldering(start, cut, grey, step(0.5, own.z) * 0.5 + 0.45 * pow(more.w, spark ? 1.0 : 6.0 - 4.5 * glow + 10.0 * cohesion));
  vec2 pull;
  float age = birth.age, vigour = vigour_at(start, ember_times.y - age, pull);
  float spent = age / life_of(mix(vigour, 1.0, own.x));
  if (age <= 0.0 || spent >= 1.0 || birth.amount == 0.0) return;

  vec3 scatter = more.yzw - 0.5;
  vec2 thrown = birth.thrown * (0.5 + vigour + pow(own.z, 5.0)) + scatter.xy * (spark ? 1.2 : 0.7 * pow(own.w, cinder ? 3.5 : keeps_colour ? 6.5 : 8.0) * min(swirl + 0.2, 1.0));
  // A few linger, and veil the gap.
  vec3 world = drift(start, thrown, pull, 0.6 + 0.7 * vigour, age * (1.0 - 0.8 * pow(own.y, 9.0)), ember_times.y - age) + scatter * (0.03 + (cinder ? 0.13 : 0.04) * age) * age * brush_scale;
  float alpha = airborne(birth, start, world, spent, vigour);
  // A few catch the light, which is what tells dust from mist.
  float glint = keeps_colour || spark ? 1.0 : 1.0 - 0.3 * glow + glow * 8.0 * pow(more.x, 20.0);
  if (cinder) emit_cinder(alpha * glint * smoothstep(0.4, 0.9, birth.amount) / max(0.7 * birth.amount, 1.0), age, spent, vigour);
  else emit_grain(source_colour(colour, start) * (0.8 + 0.4 * more.z), alpha * glint * kindled(birth, vigour), age, spent, vigour, spark ? fract(97.0 * own.x) : 0.0);
}
#endif
