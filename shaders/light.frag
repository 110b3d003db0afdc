// Lays the gathered dust and the halo over the surface. Alpha is at least as large as the brightest
// channel: light alone would vanish on a white page.
void main() {
  // Sheets are not multisampled, so their folds need a little blur.
  vec2 blur = vec2(keeps_colour ? 0.0 : 0.3 - 0.2 * paleness);
  vec4 gathered = dust_at(-blur);
  vec3 halo = vec3(0.0);
#ifdef HALO
  halo = tap(0.0, 0.0).rgb * RANGE;
#endif
  // Most of the canvas ends here.
  if (gathered.a == 0.0 && brightest(halo) < 0.0005) discard;
  gathered = 0.5 * (gathered + dust_at(blur));
#ifdef HALO
  vec2 place = 2.0 * gl_FragCoord.xy / canvas - 1.0;
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
  halo *= bloom * mix(2.0, mix(sootless ? 0.75 : 0.3, sootless ? 0.35 : 0.5, min(8.0 * gathered.a, 1.0)), paleness);
  vec2 inside = 1.0 - smoothstep(0.7, 1.0, abs(place));
  // Noise of one level hides the bands of a faint halo, and ends it.
  halo = max(halo / (1.0 + 0.5 * halo + brightest(halo)) * inside.x * inside.y - (0.5 + dither) / 255.0, 0.0);
#endif
  // Light adds up, so that the folds of a flame are its hottest.
  // A soft letter's flame hides more, or it would be lost against the bright metal.
  float cover = 1.0 - exp(-gathered.a);
  fragment = vec4(gathered.rgb * pow((cover + 1e-4) / (gathered.a + 1e-4), 0.65 - 0.2 * cohesion), 1.0 - exp(-(1.0 + 7.0 * softness) * gathered.a));
  if (gathered.a > 0.0 && (keeps_colour || paleness > 0.0))
    fragment = keeps_colour ? powder(gathered) : mix(fragment, filtered(gathered), paleness);
  vec3 light = exposed(fragment.rgb + halo * (keeps_colour ? 1.0 - cover : 1.0));
  fragment = vec4(light, max(fragment.a, brightest(light)));
}
