// The surface's colour with both cuts, and how much of it is left. docs/effect.md gives the mathematics.
centroid in float v_outside_trail;

// The pointer's field at this fragment.
float pointer_field() {
  float gone = clamp(REVEAL ? length(v_from_centre) - front.x : front.y - length(v_from_centre), 0.0, 1.0);
  return TRAIL ? with_trail(gone, coarse ? outside_trail(v_world.xy) : v_outside_trail) : gone;
}

float beyond_front() {
  return map_at(v_rest, v_uv) - map_level - 0.5;
}

// For content that crumbles, the front is a field like the pointer's.
float both_fields() {
  return max(POINTER ? pointer_field() : 0.0, PROGRESS ? clamp(1.0 - beyond_front() / edge_width, 0.0, 1.0) : 0.0);
}

vec4 dissolved(vec4 base) {
  edge_tint = edge_is_source ? base.rgb : edge_colour.rgb;
  // With no front, the second material is everywhere.
  vec4 colour = shaded(SECOND_MATERIAL && !PROGRESS ? second_colour(base) : base);
  float coverage = 1.0;
#ifdef CRUMBLES
  coverage *= cut_by_pointer(colour, crumbled(both_fields()));
#else
#ifdef PROGRESS
  coverage *= cut_by_map(colour, base, beyond_front());
#endif
#ifdef POINTER
  coverage *= cut_by_pointer(colour, pointer_field());
#endif
#endif
#ifdef POLISHED
  // A wall lies in the shadow of its face, and what it reflects or burns with is deeper.
  if (v_behind > 0.0) {
    colour.rgb *= (0.5 + 0.5 * colour.rgb) * min(mix(vec3(0.32), vec3(wall_end), v_behind) + 0.3 * emitted, 1.0);
    coverage *= polish;
  }
#endif
  // What glass hides of the page does not matter where it is burning.
  colour.a = mix(colour.a, base.a, min(brightest(emitted), 1.0)) * coverage;
  if ((PROGRESS || POINTER || ALPHA || SEE_THROUGH) && !(colour.a > 0.0)) discard;
  return colour;
}
