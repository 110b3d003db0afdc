// It thins to a hairline, and its colour runs along it, across the gaps between letters.
in vec2 v_home;
in float v_across;

void main() {
  const int TAPS = 6;
  const vec2 THINS = vec2(0.0, 0.45), SMEARS = vec2(0.1, 0.8), FADES = vec2(0.78, 1.0);
  const float HAIR = 0.3, SMEAR = 0.5, BODY = 3.0;
  vec2 home = v_home + vec2(0.0, v_across);
  float gone = amount(v_home), thinned = rising(THINS, gone);
  if (amount(home) == 0.0 && thinned < FAINT) discard;
  if (gone == 1.0) discard;

  float smear = rising(SMEARS, gone);
  vec2 run = vec2(SMEAR * unit * smear, 0.0), from = mix(home, v_home, thinned) - vec2(smear * (0.5 * fling * push_at(v_home).x + breeze.x), 0.0);
  vec4 colour = vec4(0.0);
  for (int i = 0; i < TAPS; i++) colour += source(from + run * ((float(i) + 0.5) / float(TAPS) - 0.5), run.x / float(TAPS));
  colour /= float(TAPS);
  colour *= mix(1.0, BODY, smear) / max(colour.a * mix(1.0, BODY, smear), 1.0);

  float width = cell_size * mix(1.0, HAIR, thinned) * ld_scale, away = abs(v_across) * ld_scale;
  float within = clamp(0.5 * width - away + 0.5, 0.0, min(width, 1.0));
  float last = chances(vec2(0.0, floor(v_home.y / cell_size)), 0).w;
  within *= 1.0 - smoothstep(FADES.x, mix(FADES.x + HAIR * 0.5, FADES.y, last), gone);
  fragment = accented(colour, smear) * within * ld_room(ld_place(gl_FragCoord.xy));
}
