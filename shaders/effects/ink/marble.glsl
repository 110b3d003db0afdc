// Ink in water. The picture parts into veils, which the stirring draws out. Each is darkest along one rim,
// as ink that dries is.

// From 1 at a veil's rim to nearly 0 at the next. Those too fine to see are their mean.
float veil_at(vec2 spot, mat2 per_pixel) {
  const vec2 ACROSS = vec2(0.23, 0.45), BENDS = vec2(0.5, 0.37);
  const float THINNEST = 0.1, MEAN = 0.35, SOFTNESS = 1.5;
  float bend = BENDS.x * spot.x + sin(BENDS.y * spot.y), within = fract(dot(spot, ACROSS) + sin(bend));
  vec2 slope = ACROSS + cos(bend) * BENDS * vec2(1.0, cos(BENDS.y * spot.y));
  float soft = min(SOFTNESS * length(slope * per_pixel) + FAINT, 1.0);
  return mix(THINNEST, 1.0, mix((1.0 - within) * (1.0 - within) * smoothstep(0.0, soft, within), MEAN, soft * soft));
}

vec4 effect(vec2 p, float time) {
  const vec2 PARTS = vec2(0.1, 0.6), CLEARS = vec2(0.72, 1.0);
  const float BLEEDING = 0.045, HAZE = 0.3, HAZE_BLUR = 0.2, BODY = 2.6;
  vec2 moved = unit * push_at(p), from = p - moved;
  mat2 stretch = mat2(dFdx(from), dFdy(from));
  if (amount(p) == 0.0) return source(p, 0.0);
  float gone = amount(from), parted = rising(PARTS, gone);
  if (gone == 1.0) return vec4(0.0);
  // Thin strokes bleed, and so give more ink than they had.
  vec4 ink = source(from, parted * (0.5 * (length(stretch[0]) + length(stretch[1])) + BLEEDING * unit));
  float body = mix(1.0, BODY, parted);
  if (ink.a > 0.0) ink *= body / max(ink.a * body, 1.0) * mix(1.0, min(veil_at(from / cell_size, stretch / cell_size) * 0.5 * BODY, 1.0), parted);
  ink += (1.0 - ink.a) * HAZE * parted * source(p - 0.5 * moved, HAZE_BLUR * unit * gone);
  return accented(ink, parted) * (1.0 - rising(CLEARS, gone));
}
