// Lays the gathered dust and the halo over the surface. Alpha is at least as large as the brightest
// channel: light alone would vanish on a white page.
uniform mediump sampler2D dust;

void main() {
  vec4 gathered = texelFetch(dust, ivec2(gl_FragCoord.xy), 0) * RANGE;
  float cover = 1.0 - exp(-gathered.a);
  // Paint hides the paint behind it, but light adds up, so that the folds of a flame are its hottest.
  vec3 light = gathered.rgb * pow((cover + 1e-4) / (gathered.a + 1e-4), keeps_colour ? 1.0 : 0.45);
  // On a pale page a flame shows against its own soot, which is all that its thin parts are.
  if (!keeps_colour) {
    light *= mix(1.0, 0.8 + 1.1 * cover, paleness);
    light += paleness * vec3(0.0, 0.12, 0.0) * max(brightest(light) - 0.6, 0.0);
    cover = 1.0 - exp(-gathered.a * (1.0 + 4.2 * paleness));
  }
#ifdef HALO
  vec3 halo = tap(0.0, 0.0) * RANGE * bloom * mix(2.0, 0.25, paleness);
  // Mixed with a white page, orange turns pink unless it leans to yellow.
  halo = mix(halo, sqrt(halo * brightest(halo)) * vec3(1.0, 1.0, 0.5), clamp(2.0 * (halo.g - halo.b) / (halo.r + 1e-5), 0.0, 0.45) * step(halo.g, halo.r) * paleness);
  vec2 inside = 1.0 - smoothstep(0.7, 1.0, abs(2.0 * gl_FragCoord.xy * per_draw.z / per_draw.xy - 1.0));
  // Noise of one level hides the bands of a faint halo, and ends it.
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
  light += max(halo / (1.0 + 0.5 * halo + brightest(halo)) * inside.x * inside.y - (0.5 + dither) / 255.0, 0.0);
#endif
  light = exposed(light);
  fragment = vec4(light, max(cover, brightest(light)));
  if (fragment.a == 0.0) discard;
}
