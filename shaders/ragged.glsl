// The ragged cut: a line of heat, with char ahead of it.
#ifdef GRAIN
uniform highp sampler3D grain;
in vec3 v_grain;
#endif

// The light that this fragment's edge gives.
vec3 emitted = vec3(0.0);
// 1 at a ragged cut, and 0 where its heat ends twice over.
float warmth = 0.0;
// How much liquid stays here. It runs from the top of a hole to its foot.
float wet = 1.0;

// Chars a surface, through tan and brown, or the edge's colour, to black, as `nearness` to the edge goes from 0 to 1.
vec3 charred(vec3 surface, float nearness) {
#ifdef STYLED
#ifdef RAGGED
  vec3 burnt_out = 0.09 * mix(edge_colour.rgb, vec3(0.4), 0.7 * sag) + 0.006;
#else
  vec3 burnt_out = vec3(0.09, 0.035, 0.012);
#endif
  surface *= pow(burnt_out, vec3(scorch * nearness * nearness));
#endif
  return surface;
}

#if defined(RAGGED) && defined(GRAIN)
// Two octaves, around 0. They are whole multiples of the grain, which is coarse in a melt, so that they wrap unseen too.
float fraying() {
  vec3 at = v_grain * (sag > 0.0 ? 2.0 : 1.0);
  return (textureLod(grain, at, 0.0).r + 0.5 * textureLod(grain, at * 4.0, 0.0).r - 0.75) * (1.0 - sag * (0.4 + 0.6 * wet));
}

// `beyond` is 0 at the cut, and 1 where the heat ends. `share` fades all of it in. In the `lee`, from
// 0 to 1, flames lick the surface, and show against the soot that they leave.
vec3 burnt(vec3 surface, float beyond, float share, float lee) {
  warmth = max(warmth, share * min(1.0 - 0.5 * beyond, 1.0));
  // Heat runs further through what melts.
  beyond *= 1.0 - (0.75 - 0.4 * wet) * gaping;
  // Thin strokes catch little of a burning line, so theirs is wider.
  beyond -= 0.55 * sparseness * (1.0 - sag) * min(beyond, 1.6);
  float heat = clamp(1.0 - beyond, 0.0, 1.0) * share, square = heat * heat;
  vec3 light = edge_colour.rgb * edge_intensity * (1.6 * square + 0.9 * heat);
  emitted += 2.4 * light;
  // White heat would be lost against a white page, and grey under a melt's flames, so there it is yellow. On the page a line of colour lies outside it.
  light += glow * mix(vec3(1.5), 2.2 * sqrt(edge_colour.rgb) - 0.4 + 1.6 * edge_colour.b * edge_colour.b, min(paleness + 1.4 * gaping, 1.0)) * smoothstep(0.62 - 0.32 * paleness, 0.95 - 0.3 * paleness, heat);
  float yellow = max(edge_colour.g - 0.36, 0.0); // A yellow line would be lost too, so it deepens to amber.
  light = mix(light, pow(edge_colour.rgb + 0.001, vec3(1.5 + 2.5 * yellow)) * (1.0 - 0.8 * yellow), paleness * min(edge_intensity, 1.0) * smoothstep(0.87, 1.05, heat + min(fwidth(beyond), 0.3) + 0.2 * sparseness));
  float cooked = share * min(edge_intensity, 1.0) * (1.0 - smoothstep(0.4, 1.0, beyond));
  return exposed(charred(surface, share * (1.0 + 0.25 * paleness) * (1.0 - 0.55 * softness) * (1.0 - smoothstep(0.7, 2.0 + 7.0 * lee * (1.0 - softness), beyond))) * (1.0 - cooked) + light);
}
#endif
