// What any kind of cut has to work with. An effect's `shade` then defines these two, which change the colour
// near the cut, and return how much of the surface is left:
//   float cut_by_map(inout vec4 colour, vec4 base, float beyond_cut)
//   float cut_by_pointer(inout vec4 colour, float gone)
// Derivatives are undefined once a neighbour has discarded, so neither may.
uniform highp sampler2D to_image;
uniform highp sampler3D noise_volume;
in vec3 v_noise;
// From the pointer, in widths of the front. With multisampling, a sliver is shaded at a pixel's centre,
// which can lie far outside it, and stray grains appear along edges. The original has those.
#ifdef FITTED
centroid in vec3 v_from_centre;
#else
in vec3 v_from_centre;
#endif

// This fragment's edge colour, and the light that its edge gives.
vec3 edge_tint;
vec3 emitted = vec3(0.0);
// 1 at the cut, and 0 where its heat ends twice over. Only a ragged cut has any.
float warmth = 0.0;

// How much of this pixel lies beyond a cut. A step in the map is no slope: taken for one, it would show as
// a line far from the cut.
float coverage_beyond(float beyond_cut) {
  const vec2 SLOPES = vec2(1e-6, 0.1);
  return clamp(0.5 + beyond_cut / clamp(fwidth(beyond_cut), SLOPES.x, SLOPES.y), 0.0, 1.0);
}

vec4 second_colour(vec4 base) {
  vec4 second = to_textured ? to_colour * texture(to_image, texture_place(to_image, v_rest, v_uv)) : to_colour;
  return second * vec4(1.0, 1.0, 1.0, base.a);
}

// Leaves the second material behind the front, or nothing. Returns the coverage.
float behind_front(inout vec4 colour, vec4 base, float beyond_cut) {
  float coverage = coverage_beyond(beyond_cut);
  if (!SECOND_MATERIAL) return coverage < 0.02 ? 0.0 : coverage;
  colour = mix(shaded(second_colour(base)), colour, coverage);
  return 1.0;
}

// Darkens a surface towards `burnt_out`, as `nearness` to the cut goes from 0 to 1.
vec3 charred(vec3 surface, vec3 burnt_out, float nearness) {
  return STYLED ? surface * pow(burnt_out, vec3(scorch * nearness * nearness)) : surface;
}
