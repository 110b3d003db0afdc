// Both dissolves; docs/effect.md gives the mathematics. Derivatives are undefined once a neighbour
// has discarded, so the one discard comes last.
uniform highp sampler2D to_image;

// From the pointer, in widths of the front. With multisampling, a sliver is shaded at a pixel's centre,
// which can lie far outside it, and stray grains appear along edges. The original has those.
#ifdef FITTED
centroid
#endif
in vec3 v_from_centre;

out vec4 fragment;

// Chars a surface, through tan and brown to black, as `nearness` to the edge goes from 0 to 1.
vec3 charred(vec3 surface, float nearness) {
#ifdef STYLED
  surface *= pow(vec3(0.09, 0.035, 0.012), vec3(scorch * nearness * nearness));
#endif
  return surface;
}

// Whitens an edge as `nearness` to the cut goes from 0 to 1.
vec3 heated(vec3 edge, float nearness) {
#ifdef STYLED
  edge = mix(edge, white_hot(), glow * nearness * nearness);
#endif
  return edge;
}

#ifdef PROGRESS
// Returns the coverage.
float dissolve_by_map(inout vec4 colour) {
  float beyond_cut = map_at(v_rest, v_uv, box, map_slope) - amount - 0.5;
  // A step in the map is no slope: taken for one, it would show as a line far from the cut.
  float one_pixel = clamp(fwidth(beyond_cut), 1e-6, 0.1);
  float visible = clamp(0.5 + beyond_cut / one_pixel, 0.0, 1.0);
  float edge = clamp(1.0 - abs(beyond_cut) / edge_width, 0.0, 1.0) * afterglow;
  colour.rgb = charred(colour.rgb, onset * (1.0 - smoothstep(0.0, edge_width + 0.16, beyond_cut)));
#ifdef SECOND_MATERIAL
  vec4 second = to_textured ? to_colour * texture(to_image, image_place(v_rest, v_uv)) : to_colour;
  colour = mix(vec4(light(second.rgb), second.a * colour.a), colour, visible);
  visible = 1.0;
#endif
  colour.rgb = mix(colour.rgb, heated(edge_colour.rgb * edge_intensity, edge), edge);
  return visible < 0.02 ? 0.0 : visible;
}
#endif

#ifdef GRAIN
uniform highp sampler3D grain;
in vec3 v_grain;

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
// Returns the coverage.
float dissolve_by_pointer(inout vec4 colour) {
#ifdef REVEAL
  float mask = clamp(length(v_from_centre) - front.x, 0.0, 1.0);
#else
  float mask = clamp(front.y - length(v_from_centre), 0.0, 1.0);
#endif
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
  vec3 burning = mix(heated(edge_colour.rgb, near_cut), charred(colour.rgb, near_edge), inner);
  colour.rgb = mix(burning, colour.rgb, bvec3(strength < 0.01));
  return coverage;
#endif
}
#endif

void main() {
  vec4 colour = paint();
  colour.rgb = light(colour.rgb);
  float coverage = 1.0;
#ifdef PROGRESS
  coverage *= dissolve_by_map(colour);
#endif
#ifdef POINTER
  coverage *= dissolve_by_pointer(colour);
#endif
  fragment = vec4(colour.rgb, colour.a * coverage);
#if defined(PROGRESS) || defined(POINTER) || defined(ALPHA)
  if (fragment.a == 0.0) discard;
#endif
}
