// Walks upstream from each place to find where its ink came from, and makes that the field's push.
void main() {
  const int STEPS = 8;
  const float WIDER = 0.75, FINER = 1.7, STIRRING = 1.6, FINE_STIRRING = 0.45, LOOSE = 0.8, CARRIED = 0.4;
  vec2 here = ld_place(gl_FragCoord.xy * ld_texel), p = here;
  fragment = vec4(amount(here), 0.5, 0.5, ld_field(here).w);
  if (fragment.x == 0.0) return;
  for (int i = 0; i < STEPS; i++) {
    vec2 stir = STIRRING * eddies(WIDER * p, ld_time) + FINE_STIRRING * eddies(FINER * p.yx, -ld_time).yx;
    p -= smoothstep(0.0, LOOSE, amount(p)) * (fling * (stir + CARRIED * push_at(p)) + breeze) / float(STEPS);
  }
  fragment.yz = 0.5 + (here - p) / (unit * push_range);
}
