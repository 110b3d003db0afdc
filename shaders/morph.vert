// Dust on its way from one logo to the next. It depends on the morph alone, and not on the time, so
// that scrubbing back retraces it.
#ifdef MORPH
// The progress at which the cut passes this grey.
float progress_at(float grey) {
  return (grey + edge_width) / (1.0 + edge_width);
}

void main() {
  vec4 own = random(gl_VertexID + 65536 * gl_InstanceID), more = fract(own.wzyx * 251.0);
  vec3 from = position, to = destination;
#ifdef SMOKE
  from = around(from, direction, more.xyz);
  to = around(to, vec3(0.0, 0.0, 1.0), more.xyz);
#endif
  float leaves = 0.5 * progress_at(reading(from, from_box, from_gaps, 1.0));
  float lands = 1.0 - 0.5 * progress_at(reading(to, to_box, to_gaps, -1.0));
  float flown = clamp((morph - leaves) / max(lands - leaves, 0.01), 0.0, 1.0);
  float height = sin(flown * TURN / 2.0), shown = smoothstep(0.0, 0.1, height) * smoothstep(0.0, 0.06, min(morph, 1.0 - morph));
  float change = smoothstep(0.3, 0.7, flown);

#ifdef SMOKE
  // Any grain may land anywhere in its column, so on the way they share one sheet, and only then part.
  vec3 way = vec3(smoothstep(0.0, 1.0, flown), smoothstep(0.55, 1.0, flown), change);
  vec3 world = (model * vec4(mix(from, to, way), 1.0)).xyz;
  vec2 pull;
  float vigour = vigour_at(from, 0.0, pull);
  vec3 carried = mix(source_colour(colour, world), source_colour(destination_colour, world), change);
  world = drift(world, vec2(0.0), pull, 0.25 + 0.3 * vigour, 0.85 * height, 2.5 * morph) + (more.yzw - 0.5) * 0.5 * pow(own.x, 12.0) * height;
  emit_grain(carried, place(world) * shown * 0.7, 0.75 * height, 0.45 * height, vigour, own.w < grains.w ? more.x : 0.0);
#else
  vec3 world = (model * vec4(mix(from, to, smoothstep(0.0, 1.0, flown)), 1.0)).xyz;
  world += height * (0.2 * (own.xyz - 0.5) + vec3(0.0, 0.1, 0.0));
  vec3 carried = mix(surface_colour(colour), surface_colour(destination_colour), change);
  float flaring = keeps_colour ? 0.0 : smoothstep(0.3, 1.0, height) * own.x;
  vec3 shade = mix(carried, mix(ember_colour.rgb, flare(), own.y), flaring);
  emit(stirred(world, 0.11 * height, 2.6 * morph), vec2(0.0), shade, shown, 0.8 + 1.2 * own.w * own.w);
#endif
}
#endif
