// An ember on its way from one logo to the next.
#ifdef TRANSITION
// The progress at which the cut passes this grey.
float progress_at(float grey) {
  return (grey + edge_width) / (1.0 + edge_width);
}

void main() {
  vec4 own = random();
  float leaves = 0.5 * progress_at(map_at(position, uv, from_box, vec2(1.0, 0.0)));
  float lands = 1.0 - 0.5 * progress_at(map_at(destination, uv, to_box, vec2(-1.0, 0.0)));
  float flown = clamp((transition - leaves) / max(lands - leaves, 0.01), 0.0, 1.0);
  float height = sin(flown * TURN / 2.0);

  vec3 world = (model * vec4(mix(position, destination, smoothstep(0.0, 1.0, flown)), 1.0)).xyz;
  world += height * (0.2 * (own.xyz - 0.5) + vec3(0.0, 0.1, 0.0));
  vec3 carried = mix(surface_colour(colour), surface_colour(destination_colour), smoothstep(0.3, 0.7, flown));
  vec3 shade = mix(carried, mix(ember_colour.rgb, flare(), own.y), keeps_colour ? 0.0 : smoothstep(0.3, 1.0, height) * own.x);
  emit(stirred(world, 0.11 * height), vec2(0.0), shade, dust_onset * smoothstep(0.0, 0.1, height), 0.8 + 1.2 * own.w * own.w);
}
#endif
