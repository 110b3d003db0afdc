// Lays the gathered dust and the halo over the surface. Alpha is at least as large as the brightest
// channel: light alone would vanish on a white page.
uniform mediump sampler2D dust;

vec4 dust_at(vec2 offset) {
  return textureLod(dust, clamp(gl_FragCoord.xy + offset, vec2(0.5), canvas - 0.5) / vec2(textureSize(dust, 0)), 0.0) * RANGE;
}

// On a pale page a flame and its soot filter the page, like ink in water, and its light shows against that.
vec4 on_pale_page(vec4 gathered) {
  float flame = brightest(gathered.rgb) + 1e-5, soot = max(gathered.a - 0.55 * flame, 0.0);
  vec3 hue = clamp(gathered.rgb / flame, 0.05, 1.0);
  vec3 through = pow(hue, vec3(1.7 * flame)) * exp(-soot / (1.0 + 5.0 * soot) * vec3(6.6, 7.4, 7.8) - 0.35 * gathered.a);
  // A stain is clear where it is thin, and bronze in its folds.
  vec3 dye = clamp(gathered.rgb / (gathered.a + 1e-5), 0.02, 1.0);
  float depth = 3.5 * smoothstep(-0.25, 1.3, gathered.a) * min(2.6 * gathered.a, 1.0);
  through = mix(pow(dye, vec3(depth)), through, sootiness);
  // Its colour goes on changing as it thickens, from red to cream, or it would be a slab of paint.
  vec3 light = pow(hue, (0.04 + 1.1 * pow(0.35 + flame, -1.6)) * (1.0 + 3.0 * pow(1.0 - hue, vec3(6.0))));
  float clear = -brightest(-through);
  float lit = smoothstep(0.1, 1.0, mix(0.55 * flame - 0.3, flame, sootiness));
  return vec4(mix(through - clear, light, lit * (1.0 - clear)), 1.0 - clear);
}

void main() {
  // Sheets are not multisampled, so their folds need a little blur.
  vec2 blur = vec2(0.3 * sign(cohesion));
  vec4 gathered = dust_at(-blur);
  vec3 halo = vec3(0.0);
#ifdef HALO
  halo = tap(0.0, 0.0) * RANGE;
#endif
  // Most of the canvas ends here.
  if (gathered.a == 0.0 && brightest(halo) < 0.0005) discard;
  gathered = 0.5 * (gathered + dust_at(blur));
#ifdef HALO
  vec2 place = 2.0 * gl_FragCoord.xy * per_draw.z / per_draw.xy - 1.0;
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
  halo *= bloom * mix(2.0, 0.16, paleness);
  vec2 inside = 1.0 - smoothstep(0.7, 1.0, abs(place));
  // Noise of one level hides the bands of a faint halo, and ends it.
  halo = max(halo / (1.0 + 0.5 * halo + brightest(halo)) * inside.x * inside.y - (0.5 + dither) / 255.0, 0.0);
#endif
  // Paint hides the paint behind it, but light adds up, so that the folds of a flame are its hottest.
  float cover = 1.0 - exp(-gathered.a);
  fragment = vec4(gathered.rgb * pow((cover + 1e-4) / (gathered.a + 1e-4), keeps_colour ? 1.0 : 0.45), cover);
  if (!keeps_colour && paleness > 0.0) fragment = mix(fragment, on_pale_page(gathered), paleness);
  vec3 light = exposed(fragment.rgb + halo * (keeps_colour ? 1.0 - cover : 1.0));
  fragment = vec4(light, max(fragment.a, brightest(light)));
}
