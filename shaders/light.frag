// Lays the gathered dust and the halo over the surface. Alpha is at least as large as the brightest
// channel: light alone would vanish on a white page.
uniform mediump sampler2D dust;

vec4 dust_at(vec2 offset) {
  return textureLod(dust, (gl_FragCoord.xy + offset) / vec2(textureSize(dust, 0)), 0.0) * RANGE;
}

// Draws grains out along the flow, which joins them into tongues of flame. Sparks keep sharp heads.
vec4 streaked(vec4 sharp, vec2 place, float pixels, float dither) {
  vec2 world = place * view_projection[3].w / vec2(view_projection[0].x, view_projection[1].y);
  vec2 flow = air(vec3(world / brush_scale, 0.0), morph > 0.0 ? 2.5 * morph + 0.6 : ember_times.y).xy * swirl + 2.2 * wind;
  flow *= pixels / (length(flow) + 0.15);
  vec4 sum = vec4(0.0);
  for (float along = dither / 8.0; along < 1.0; along += 0.125) {
    // Soot also spreads sideways, or it would look like hair.
    vec2 aside = vec2(flow.y, -flow.x) * paleness * 0.24 * sin(50.0 * dither + 19.0 * along);
    sum += dust_at((flow + aside) * (along - 0.08)) * (1.0 - along) / 4.0;
  }
  return mix(sum, sharp, mix(0.36, 1.0, smoothstep(0.3, 1.0, sharp.a - 2.0 * sum.a)));
}

// On a pale page a flame and its soot filter the page, like ink in water, and its light shows against that.
vec4 on_pale_page(vec4 gathered) {
  float flame = brightest(gathered.rgb) + 1e-5, soot = max(gathered.a - 0.55 * flame, 0.0);
  vec3 hue = clamp(gathered.rgb / flame, 0.05, 1.0);
  vec3 through = pow(hue, vec3(1.5 * flame)) * exp(-soot * vec3(5.6, 6.4, 6.8) - 0.7 * gathered.a);
  // Its colour goes on changing as it thickens, from red to cream, or it would be a slab of paint.
  vec3 light = pow(hue, 1.05 * pow(0.35 + flame, -1.8) * (1.0 + 3.0 * pow(1.0 - hue, vec3(6.0))));
  float clear = -brightest(-through);
  return vec4(mix(through - clear, light, smoothstep(0.1, 1.0, flame) * (1.0 - clear)), 1.0 - clear);
}

void main() {
  vec4 gathered = dust_at(vec2(0.0));
  vec3 halo = vec3(0.0);
#ifdef HALO
  halo = tap(0.0, 0.0) * RANGE;
#endif
  // Most of the canvas ends here.
  if (gathered.a == 0.0 && brightest(halo) < 0.0005) discard;
#ifdef HALO
  vec2 place = 2.0 * gl_FragCoord.xy * per_draw.z / per_draw.xy - 1.0;
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
  // Fewer grains need longer streaks, and where there is no halo there is no flame to draw out.
  float streak = min(grains.z * 480.0, 0.13 * pixels_per_unit * brush_scale) * smoothstep(0.0005, 0.001, brightest(halo));
  if (streak > 2.0 && !keeps_colour) gathered = streaked(gathered, place, min(streak, 26.0), fract(917.0 * dither * dither));

  halo *= bloom * mix(2.0, 0.25, paleness);
  // Mixed with a white page, orange turns pink unless it leans to yellow.
  halo = mix(halo, sqrt(halo * brightest(halo)) * vec3(1.0, 1.0, 0.5), clamp(2.0 * (halo.g - halo.b) / (halo.r + 1e-5), 0.0, 0.45) * step(halo.g, halo.r) * paleness);
  vec2 inside = 1.0 - smoothstep(0.7, 1.0, abs(place));
  // Noise of one level hides the bands of a faint halo, and ends it.
  halo = max(halo / (1.0 + 0.5 * halo + brightest(halo)) * inside.x * inside.y - (0.5 + dither) / 255.0, 0.0);
#endif
  // Paint hides the paint behind it, but light adds up, so that the folds of a flame are its hottest.
  float cover = 1.0 - exp(-gathered.a);
  fragment = vec4(gathered.rgb * pow((cover + 1e-4) / (gathered.a + 1e-4), keeps_colour ? 1.0 : 0.45), cover);
  if (!keeps_colour && paleness > 0.0) fragment = mix(fragment, on_pale_page(gathered), paleness);
  vec3 light = exposed(fragment.rgb + halo);
  fragment = vec4(light, max(fragment.a, brightest(light)));
}
