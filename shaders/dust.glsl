// The gathered dust, and how it shows on a pale page.
uniform mediump sampler2D dust;

vec4 dust_at(vec2 offset) {
  return textureLod(dust, clamp(gl_FragCoord.xy + offset, vec2(0.5), canvas - 0.5) / vec2(textureSize(dust, 0)), 0.0) * RANGE;
}

vec4 dust_around() {
  return 0.25 * (dust_at(vec2(-1.5, 0.5)) + dust_at(vec2(1.5, -0.5)) + dust_at(vec2(0.5, 1.5)) + dust_at(vec2(-0.5, -1.5)));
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
  // Cores and gaps would both be as pale as the page.
  flame *= 0.65 + 0.42 * pow(flame + 0.05 + 9.0 * soot, 0.2 * sag - 0.3);
  vec3 through = pow(hue, vec3(1.7, 2.1, 1.75) * flame) * exp(-soot / (1.0 + 3.5 * soot) * (7.4 - hue * (0.8 + min(16.0 * flame, 4.2))) - 0.35 * gathered.a);
  // Its colour goes on changing as it thickens, from red to cream, or it would be a slab of paint.
  vec3 light = pow(hue, (0.04 + 1.1 * pow(0.35 + flame, -1.6)) * (1.0 + 3.0 * pow(1.0 - hue, vec3(6.0))));
  float clear = -brightest(-through);
  float lit = smoothstep(0.1, 1.0, flame);
  return vec4(mix(through - clear, light, lit * (1.0 - clear)), 1.0 - clear);
}

// A blue flame has no soot to show against, so it brings its own night, of indigo. The blue of its halo
// deepens that, and so the glow lies around a filament, and does not whiten it.
vec4 at_night(vec4 gathered, vec3 halo) {
  gathered *= 1.0 + 0.45 * sparseness;
  float flame = brightest(gathered.rgb) + 1e-5, aura = max(halo.b - 0.42 * halo.r, 0.0);
  float alpha = 1.0 - exp(-6.5 * gathered.a * gathered.a / (gathered.a + 0.012) - 3.2 * aura * aura / (aura + 0.03) / (1.0 + 4.0 * aura));
  vec3 hue = gathered.rgb / flame + 0.002, around = 0.3 * halo + gathered.rgb + 1e-4;
  around /= brightest(around);
  vec3 sheath = mix(around * around * vec3(0.9, 1.1, 0.6) + vec3(0.05, 0.0, 0.6), vec3(0.1 + 0.4 * around.r * around.r, 0.03, 0.82 - 0.25 * around.r), smoothstep(0.1, 0.95, alpha));
  flame *= 1.0 - 0.3 * hue.r;
  hue.g *= 1.0 - 0.5 * hue.r * hue.b; // Pink and blue would mix to grey.
  vec3 light = 1.0 - exp(-flame * (0.04 + 1.6 * hue * hue) - min(flame * flame, 0.9 * flame) * (0.1 + 1.3 * hue * hue * hue));
  return vec4(min(mix(sheath, vec3(1.0), light), 1.0), 1.0) * alpha;
}

// Dust in its own colours is a powder on any page. Its grains stand out, and its folds are lit from above.
vec4 powder(vec4 gathered) {
  float mean = dust_around().a;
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
  return vec4(min(own, 1.0), 1.0) * (1.0 - exp(-(1.5 + 2.2 * chroma) * cover / (1.0 + 0.35 * cover)));
}
