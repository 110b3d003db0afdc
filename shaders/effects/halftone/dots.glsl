// A printer's screen at 45 degrees. The screen stands still, and the picture blurs and drifts beneath it.
vec4 effect(vec2 p, float time) {
  const mat2 SCREEN = mat2(0.70710678, 0.70710678, -0.70710678, 0.70710678);
  const vec2 SCREENED = vec2(0.0, 0.22), ACCENTED = vec2(0.25, 0.7);
  const float SOLID = 0.72, THINNING = 0.8, BLUR = 0.3, RIPPLES = 11.0, RIPPLE_RATE = 3.0, RIPPLE = 0.22;
  vec2 centre = (floor(SCREEN * p / cell_size) + 0.5) * cell_size * SCREEN;
  float gone = amount(centre), screened = rising(SCREENED, gone);
  vec4 whole = source(p, 0.0);
  if (gone == 0.0) return whole;

  vec2 from = centre - gone * gone * drift(centre, time);
  float blur = cell_size * 0.5 + BLUR * unit * gone * gone;
  vec4 colour = source(from, blur);
  float opacity = max(opacity_around(from, blur + cell_size), colour.a);
  float tone = colour.a / opacity * (1.0 - gone * gone * gone) * (1.0 - THINNING * gone) * (1.0 + 2.0 * RIPPLE * gone * sin(RIPPLES * gone + RIPPLE_RATE * time));
  // Its area is the tone, until it meets its neighbours and must fill the corners.
  float radius = cell_size * sqrt(tone / (0.5 * TURN)) * mix(1.0, SOLID * sqrt(0.5 * TURN), tone * tone * tone);
  float within = clamp((radius - distance(p, centre)) * ld_scale + 0.5, 0.0, 1.0) * min(2.0 * radius * ld_scale, 1.0);
  colour = accented(colour * opacity / max(colour.a, FAINT), rising(ACCENTED, gone));
  return mix(whole, colour * within, screened);
}
