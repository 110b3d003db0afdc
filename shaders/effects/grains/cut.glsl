// The original's cut: noise breaks the surface into grains, each with a glowing border.
const vec3 BURNT_OUT = vec3(0.09, 0.035, 0.012); // By way of tan and brown.

// Whitens an edge as `nearness` to the cut goes from 0 to 1.
vec3 heated(vec3 edge, float nearness) {
  return STYLED ? mix(edge, white_hot(edge_tint), glow * nearness * nearness) : edge;
}

float cut_by_map(inout vec4 colour, vec4 base, float beyond_cut) {
  colour.rgb = charred(colour.rgb, BURNT_OUT, onset * (1.0 - smoothstep(0.0, edge_width + 0.16, beyond_cut)));
  float coverage = behind_front(colour, base, beyond_cut);
  float edge = clamp(1.0 - abs(beyond_cut) / edge_width, 0.0, 1.0) * afterglow;
  vec3 hot = heated(edge_tint * edge_intensity, edge);
  emitted += hot * edge;
  colour.rgb = mix(colour.rgb, hot, edge);
  return coverage;
}

float cut_by_pointer(inout vec4 colour, float gone) {
  const float HAIR = 0.01; // The original's margin at either end of a range.
  float strength = strength_of(gone), noise = pointer_noise();
  float above = noise - ((1.0 + 2.0 * HAIR) * strength - HAIR);

  float coverage = min(smoothstep(0.0, 0.3, above) / max(2.0 * fwidth(noise), TINY), 1.0);
  coverage = max(coverage * step(strength, 1.0 - HAIR), float(strength < 0.1));
  coverage = step(0.1, coverage) * max(coverage, 0.2);

  if (STEP_VIEW) {
    colour.rgb = CUTOUT_VIEW ? vec3(coverage) : NOISE_VIEW ? vec3(noise) : vec3(1.0, 1.0 - gone, 1.0 - gone);
    return CUTOUT_VIEW ? sign(coverage) : 1.0;
  }
  float inner = smoothstep(0.0, HAIR, above - border_size);
  float near_edge = smoothstep(HAIR, 0.3, strength) * (1.0 - smoothstep(0.0, 0.45, above - border_size));
  vec3 hot = heated(edge_tint, clamp(1.0 - above / max(border_size, TINY), 0.0, 1.0));
  emitted += 1.5 * hot * (1.0 - inner) * step(HAIR, strength);
  colour.rgb = mix(mix(hot, charred(colour.rgb, BURNT_OUT, near_edge), inner), colour.rgb, bvec3(strength < HAIR));
  return coverage;
}
