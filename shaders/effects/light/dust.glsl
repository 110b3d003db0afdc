// Three ways to show what the particles have added up to. Each gives a premultiplied colour.
vec4 gathered_at(vec2 offset) {
  return tap(offset) * RANGE;
}

// How thick it is nearby.
float thickness_around(float reach) {
  return taps_around(reach * vec2(1.5, -0.5)).a * RANGE;
}

// As light, which adds up, so that the folds of a flame are its hottest.
vec4 as_light(vec4 gathered) {
  float cover = 1.0 - exp(-gathered.a);
  return vec4(gathered.rgb * pow((cover + FAINT) / (gathered.a + FAINT), compression), 1.0 - exp(-hiding * gathered.a));
}

// As ink in water: a flame and its soot filter the page, and its light shows against that.
vec4 as_ink(vec4 gathered) {
  const vec3 ABSORPTION = vec3(1.5, 2.7, 3.4), GLOW_POWERS = vec3(2.0, 1.9, 2.0);
  const float SOOT_DENSITY = 7.4;
  float flame = brightest(gathered.rgb) + TINY, unlit = max(gathered.a - 0.55 * flame, 0.0);
  vec3 hue = clamp(gathered.rgb / flame, 0.05, 1.0);
  vec3 through = pow(hue, (ABSORPTION + vec3(0.0, 2.0 * flame, 0.0)) * flame * body);
  through *= exp(-unlit / (1.0 + 4.8 * unlit) * (SOOT_DENSITY - hue * min(0.5 + 16.0 * flame, 5.9)) - body * gathered.a * (0.5 + 3.2 * flame));
  // A flame with no soot shows against a sheath of its own colours.
  through *= pow(sheath.rgb, vec3(flame / (flame + 0.15)));
  // With nothing around it to show against, a spark would look hollow.
  flame *= mix(0.4, 1.0, smoothstep(0.0, 0.3, thickness_around(3.0)));
  vec3 light = 1.0 - exp(-flame * (0.45 + 1.8 * flame) * pow(hue, GLOW_POWERS) - 0.03 * flame * flame);
  float clear = -brightest(-through);
  return vec4(mix(through - clear, vec3(1.0 - clear), light), 1.0 - clear);
}

// As powder in its own colours. Its particles stand out, and its folds are lit from above.
vec4 as_powder(vec4 gathered) {
  const vec2 TO_LIGHT = vec2(-3.5, 3.5);
  float mean = thickness_around(1.0), above = 0.5 * (gathered_at(TO_LIGHT - 1.0) + gathered_at(TO_LIGHT + 1.0)).a;
  float peak = (gathered.a - mean) / (mean + least_peak), lit = max((mean - above) / (mean + 0.4), -0.5);
  float cover = gathered.a * exp(0.45 * min(peak, 1.0));
  // A particle alone is lighter or darker than the rest, whichever shows on the page.
  float tone = 0.7 * lit + 0.4 * clamp(2.5 * peak * min(0.7 + mean, 3.0), -1.0, 1.0) * mix(1.0, lone_tone, exp(-mean)) - powder_shade;
  vec3 own = gathered.rgb / gathered.a + FAINT;
  // Colours that mix would be mud, so they may be shaded by deepening, and not by darkening.
  own *= pow(own / brightest(own), vec3(2.0 * powder_shade * min(3.0 * chroma_of(own), 1.0)));
  own = pow(own, vec3(1.0 - 0.5 * tone)) * (1.0 + 0.36 * tone);
  // White needs room above it for that.
  own *= 1.0 - own.bgg * max(0.16 * smoothstep(0.3, 1.5, mean), powder_shade);
  // Ink would clog, and hide its folds. Colours must be solid, or they would be pale.
  return vec4(min(own, 1.0), 1.0) * (1.0 - exp(-1.85 * (1.0 + chroma_of(own)) * cover / (1.0 + 0.35 * cover)));
}
