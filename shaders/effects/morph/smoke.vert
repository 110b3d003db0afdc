// A particle of a morph's smoke. Any may land anywhere in its column, so on the way they share one sheet,
// and only then part.
void main() {
  const float OLDEST = 0.8, SECONDS = 2.5;
  vec4 own = own_chances(), more = more_chances(own);
  vec3 from = around(position, direction, more.xyz), to = around(destination, vec3(0.0, 0.0, 1.0), more.xyz);
  Journey way = journey(from, to);
  vec3 share = vec3(smoothstep(0.0, 1.0, way.flown), smoothstep(0.5, 1.0, way.flown), way.change);
  vec3 world = (model * vec4(mix(from, to, share), 1.0)).xyz;
  vec2 pull;
  float vigour = vigour_at(from, 0.0, pull), age = OLDEST * way.height;
  vec3 carried = mix(source_colour(colour, world), source_colour(destination_colour, world), way.change);
  world = drift(world, vec2(0.0), pull, 0.27 * (1.0 + vigour), age, SECONDS * morph);
  world += (more.yzw - 0.5) * 0.5 * pow(own.x, 12.0) * way.height;
  float alpha = 0.7 * place(world) * way.shown;
  if (own.w < spark_share) smoke_spark(carried, alpha, age, 0.5 * age, more.x);
  else smoke_particle(carried, alpha, age, 0.5 * age, vigour);
}
