// An ember of a morph: it arcs over, and flares on the way.
void main() {
  const float SCATTER = 0.2, ARC = 0.1, STIRRING = 0.11, SECONDS = 2.6;
  vec4 own = own_chances();
  Journey way = journey(position, destination);
  vec3 world = (model * vec4(mix(position, destination, smoothstep(0.0, 1.0, way.flown)), 1.0)).xyz;
  world += way.height * (SCATTER * (own.xyz - 0.5) + vec3(0.0, ARC, 0.0));
  vec3 carried = mix(surface_colour(colour), surface_colour(destination_colour), way.change);
  float flared = keeps_colour ? 0.0 : ember_share * smoothstep(0.3, 1.0, way.height) * own.x;
  vec3 shade = mix(carried, mix(ember_colour.rgb, flare(), own.y), flared);
  float alpha = way.shown * place(stirred(world, STIRRING * way.height, SECONDS * morph));
  spark(vec4(shade, alpha), width * (0.8 + 1.2 * own.w * own.w), vec2(0.0));
}
