// The gathered dust, and how it shows on a pale page.
uniform mediump sampler2D dust;

vec4 dust_at(vec2 offset) {
  return textureLod(dust, clamp(gl_FragCoord.xy + offset, vec2(0.5), canvas - 0.5) / vec2(textureSize(dust, 0)), 0.0) * RANGE;
}

// How thick it is nearby.
float dust_around(float reach) {
  vec2 along = vec2(1.5, -0.5) * reach, across = vec2(0.5, 1.5) * reach;
  return 0.25 * (dust_at(along) + dust_at(-along) + dust_at(across) + dust_at(-across)).a;
}

// How far dust of this thickness faces a light above it.
float lit_from_above(float mean) {
  float above = (dust_at(vec2(-2.5, 3.5)) + dust_at(vec2(-4.5, 2.5)) + dust_at(vec2(-3.5, 5.5))).a / 3.0;
  return (mean - above) / (mean + 0.4);
}

// On a pale page a flame and its soot filter the page, like ink in water, and its light shows against that.
vec4 filtered(vec4 gathered) {
  float flame = brightest(gathered.rgb) + 1e-5, soot = max(gathered.a - 0.55 * flame, 0.0);
  vec3 hue = clamp(gathered.rgb / flame, 0.05, 1.0);
  vec3 through = pow(hue, vec3(1.5, 2.7 + 2.0 * flame, 3.4) * flame * body);
  through *= exp(-soot / (1.0 + 4.8 * soot) * (7.4 - hue * (0.5 + min(16.0 * flame, 5.4))) - body * gathered.a * (0.5 + 3.2 * flame));
  // A blue flame has no soot, and brings a violet of its own.
  if (sootless) through *= pow(vec3(0.6, 0.42, 1.0), vec3(flame / (flame + 0.15)));
  // With nothing around it to show against, a spark would look hollow.
  flame *= 0.4 + 0.6 * smoothstep(0.03, 0.3, dust_around(3.0));
  vec3 light = 1.0 - exp(-flame * (0.45 + 1.8 * flame) * pow(hue, vec3(2.0, 1.75 + 0.4 * hue.b, 2.0)) - 0.03 * flame * flame);
  float clear = -brightest(-through);
  return vec4(mix(through - clear, vec3(1.0 - clear), light), 1.0 - clear);
}

// Dust in its own colours is a powder on any page. Its grains stand out, and its folds are lit from above.
vec4 powder(vec4 gathered) {
  float mean = dust_around(1.0);
  float peak = (gathered.a - mean) / (mean + 0.08 + 3.0 * grains.z), lit = lit_from_above(mean);
  float cover = gathered.a * exp(min(0.45 * peak, 0.45));
  // A grain alone is deeper on a pale page, and brighter on a dark one.
  float tone = 0.7 * max(lit, -0.5) + clamp(peak * min(0.7 + mean, 3.0), -0.4, 0.4) * (1.0 - 2.2 * paleness * exp(-mean)) - 0.25 * paleness;
  vec3 own = gathered.rgb / gathered.a + 0.002;
  // Colours that mix would be mud on a pale page, so there they are shaded by deepening, and not by darkening.
  float deepening = paleness * min(3.0 * (brightest(own) + brightest(-own)), 1.0);
  own *= pow(own / brightest(own), vec3(0.45 * deepening));
  own = pow(own, vec3(1.0 - 0.55 * tone)) * (1.0 + 0.36 * tone * (1.0 - 0.2 * deepening) + 0.08 * deepening);
  // Pale dust needs room for that above it, and must not be lost on a pale page.
  own *= 1.0 - vec3(own.b, own.gg) * max(0.16 * smoothstep(0.3, 1.5, mean), 0.22 * paleness);
  // Yellow has no shade but ochre.
  own *= 1.0 - vec3(0.14, 0.42, 0.0) * paleness * max(min(own.r, own.g) - own.b - 0.3, 0.0) * clamp(0.5 * mean - tone, 0.3, 1.4);
  // Ink would clog, and hide its folds. Colours must be solid, or they would be pale.
  float chroma = brightest(own) + brightest(-own);
  return vec4(min(own, 1.0), 1.0) * (1.0 - exp(-(1.8 + 1.9 * chroma) * cover / (1.0 + 0.35 * cover)));
}
