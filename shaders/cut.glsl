// Both dissolves; docs/effect.md gives the mathematics. Derivatives are undefined once a neighbour
// has discarded, so the one discard comes last.
uniform highp sampler2D to_image;

// From the pointer, in widths of the front. With multisampling, a sliver is shaded at a pixel's centre,
// which can lie far outside it, and stray grains appear along edges. The original has those.
#ifdef FITTED
centroid
#endif
in vec3 v_from_centre;
#ifdef TRAIL
centroid in float v_outside_trail;
#endif

out vec4 fragment;

// Whitens an edge as `nearness` to the cut goes from 0 to 1.
vec3 heated(vec3 edge, float nearness) {
#ifdef STYLED
  edge = mix(edge, white_hot(edge_colour.rgb), glow * nearness * nearness);
#endif
  return edge;
}

#ifdef PROGRESS
// Returns the coverage.
float dissolve_by_map(inout vec4 colour, vec4 painted) {
  float beyond_cut = map_at(v_rest, v_uv) - amount - 0.5;
#ifdef RAGGED
  beyond_cut += 0.9 * edge_width * onset * fraying() * clamp(0.5 - amount, 0.0, 0.1) * 10.0;
#endif
  // A step in the map is no slope: taken for one, it would show as a line far from the cut.
  float one_pixel = clamp(fwidth(beyond_cut), 1e-6, 0.1);
  float visible = clamp(0.5 + beyond_cut / one_pixel, 0.0, 1.0);
#ifndef RAGGED
  colour.rgb = charred(colour.rgb, onset * (1.0 - smoothstep(0.0, edge_width + 0.16, beyond_cut)));
#endif
#ifdef SECOND_MATERIAL
  vec4 second = to_textured ? to_colour * texture(to_image, image_place(v_rest, v_uv)) : to_colour;
  colour = mix(light(second * vec4(1.0, 1.0, 1.0, painted.a), 0.0), colour, visible);
  visible = 1.0;
#endif
#ifdef RAGGED
  colour.rgb = burnt(colour.rgb, abs(beyond_cut) / edge_width, onset * afterglow, 0.0);
#else
  float edge = clamp(1.0 - abs(beyond_cut) / edge_width, 0.0, 1.0) * afterglow;
  vec3 hot = heated(edge_colour.rgb * edge_intensity, edge);
  emitted += hot * edge;
  colour.rgb = mix(colour.rgb, hot, edge);
#endif
  return visible < 0.02 ? 0.0 : visible;
}
#endif

#ifdef GRAIN
float pointer_noise() {
  return textureLod(grain, v_grain, 0.0).r;
}

// Within 0.004 of the exact one below, and much quicker without a GPU.
float strength_of(float mask) {
  float root = sqrt(sqrt(mask));
  return root * (0.175 + root * (1.095 - 0.27 * root));
}
#elif defined(POINTER)
float pointer_noise() {
  return 0.5 + 0.5 * simplex(vec4(v_world / noise_size, 0.0) + noise_shift);
}

float strength_of(float mask) {
  return pow(mask, 0.4);
}
#endif

#ifdef POINTER
// The field at this fragment.
float pointer_mask() {
#ifdef REVEAL
  float mask = clamp(length(v_from_centre) - front.x, 0.0, 1.0);
#else
  float mask = clamp(front.y - length(v_from_centre), 0.0, 1.0);
#endif
#ifdef TRAIL
  mask = with_trail(mask, coarse ? outside_trail(v_world.xy) : v_outside_trail);
#endif
  return mask;
}

// Returns the coverage.
float dissolve_by_pointer(inout vec4 colour, float mask) {
#if defined(RAGGED) && defined(GRAIN)
  wet = 1.0 - min(1.4 * gaping, 1.0) * smoothstep(-0.45, 0.35, v_from_centre.y);
  float share = smoothstep(0.0, 0.25, mask), width = max(border_size * (1.0 - gaping * (0.95 + 0.1 * sin(6.0 * v_rest.x + 5.0 * v_rest.y))), 0.001);
  float beyond_cut = ragged_cut(v_rest) - mask + min(width, 0.3) * fraying() * share;
  // A larger hole has no wider a rim.
  colour.rgb = burnt(colour.rgb, beyond_cut / width * max(brush_scale, 1.0), share, clamp(dot(v_from_centre.xy, wind) * 2.5, 0.0, 1.0));
  return clamp(0.5 + beyond_cut / clamp(fwidth(beyond_cut), 1e-6, 0.2), 0.0, 1.0);
#else
  float strength = strength_of(mask);
  float noise = pointer_noise();
  float threshold = 1.02 * strength - 0.01;
  float above = noise - threshold;

  float coverage = min(smoothstep(0.0, 0.3, above) / max(2.0 * fwidth(noise), 1e-9), 1.0);
  coverage = max(coverage * step(strength, 0.99), float(strength < 0.1));
  coverage = step(0.1, coverage) * max(coverage, 0.2);

#if defined(CUTOUT_VIEW)
  colour.rgb = vec3(coverage);
  return sign(coverage);
#elif defined(NOISE_VIEW)
  colour.rgb = vec3(noise);
  return 1.0;
#elif defined(STEP_VIEW)
  colour.rgb = vec3(1.0, 1.0 - mask, 1.0 - mask);
  return 1.0;
#else
  float inner = smoothstep(0.0, 0.01, above - border_size);
  float near_edge = smoothstep(0.01, 0.3, strength) * (1.0 - smoothstep(0.0, 0.45, above - border_size));
  float near_cut = clamp(1.0 - above / max(border_size, 1e-6), 0.0, 1.0);
  vec3 hot = heated(edge_colour.rgb, near_cut);
  vec3 burning = mix(hot, charred(colour.rgb, near_edge), inner);
  emitted += 1.5 * hot * (1.0 - inner) * step(0.01, strength);
  colour.rgb = mix(burning, colour.rgb, bvec3(strength < 0.01));
  return coverage;
#endif
#endif
}
#endif

// The surface's colour, and how much of it is left.
vec4 dissolved(vec4 painted) {
  float tilt = 0.0;
#ifdef POINTER
  float mask = pointer_mask();
  // A broad face sags into folds before it melts, and its reflections run down them.
  tilt = 0.06 * gaping * smoothstep(0.0, 0.3, mask) * sin(11.0 * mask + 0.9 * sin(11.0 * v_world.x / brush_scale));
#endif
  vec4 colour = light(painted, tilt);
  float coverage = 1.0;
#ifdef PROGRESS
  coverage *= dissolve_by_map(colour, painted);
#endif
#ifdef POINTER
  coverage *= dissolve_by_pointer(colour, mask);
#endif
#ifdef POLISHED
  // A wall lies in the shadow of its face, and what it reflects or burns with is deeper.
  if (v_behind > 0.0) colour.rgb *= (0.55 + 0.45 * colour.rgb) * min(0.32 + (0.5 * paleness - 0.2) * v_behind + 0.3 * emitted, 1.0), coverage *= polish;
#endif
  // What glass hides of the page does not matter where it is burning.
  colour.a = mix(colour.a, painted.a, min(brightest(emitted), 1.0)) * coverage;
#if defined(PROGRESS) || defined(POINTER) || defined(ALPHA) || defined(POLISHED)
  if (colour.a == 0.0) discard;
#endif
  return colour;
}
