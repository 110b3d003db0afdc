// What each polished material makes of the studio.

// Where a metal has a colour of its own, the logo's must show as lighter and darker. A picture's black and
// white are both plain metal.
float tone_of(vec3 tint) {
  float of_picture = mix(max(0.95 - 1.5 * chroma_of(tint), 0.07), 1.2, smoothstep(0.2, 0.85, 0.5 * (tint.r + tint.g)));
  return pictured ? of_picture : min(0.16 + 1.2 * tint.r, 1.0);
}

// A thin film, whose colour goes round with its angle and its thickness.
vec3 iridescence(vec3 world, vec3 normal, float facing) {
  const vec3 DEEP = vec3(0.12, 0.08, 0.95), PEARL = vec3(1.1, 0.8, 1.2), PHASES = vec3(0.0, 2.6, 4.2);
  const vec4 THICKENING = vec4(9.0, 1.3, 2.6, 2.0);
  vec3 wave = 0.5 + 0.5 * cos(dot(vec4(facing, world.xy, normal.x), THICKENING) + PHASES);
  return mix(DEEP, PEARL, wave * (1.0 - deepening * wave.grr * vec3(1.0, 0.6, 0.0)));
}

// It shows by what it reflects, and by its rim, which bends the studio in place of the page.
vec4 glass(vec3 own, vec3 seen, vec3 normal, float facing, float grazing, float vivid) {
  const vec3 CLEAR = vec3(0.025, 0.06, 0.1), THROUGH = vec3(0.19, 0.34, 0.42);
  float rim = smoothstep(0.0, 0.25, 1.0 - facing);
  vec3 behind = studio(reflect(vec3(0.0, 0.0, 1.0), normal) * vec3(1.0, 1.0, -1.0), 0.2, 0.0);
  vec3 light = seen * (0.14 * (1.0 - 0.5 * vivid + 2.0 * rim) + 0.5 * grazing) +
               own * (behind * THROUGH * rim + mix(CLEAR, vec3(0.6), vivid));
  float alpha = min(opacity + 0.62 * rim + brightest(light), 1.0);
  return vec4(light / alpha, alpha);
}

// sRGB and straight alpha. `tint` is the logo's own colour, or white.
vec4 polished(vec3 tint, vec3 world, vec3 normal, float bend) {
  float facing, chroma = chroma_of(tint), vivid = material == SILVER ? 0.0 : chroma;
  vec3 seen = mirrored(world, normal, bend, facing), own = tint * tint;
  float grazing = pow(1.0 - facing, 6.0);
  // A picture's deep colours would make dull metal.
  if (pictured) seen *= 1.0 + chroma * (1.0 - tint.g) * min(2.0 * seen.g, 1.0);
  // Bright metal needs darker sides on a bright page, or it has no outline.
  float sides = outline + 4.0 * min(bend + grazing, 0.5);
  seen *= mix(1.0, min(0.25 + seen.g, 1.0) / (1.0 + seen.g * sides), dimming * (1.0 - 0.8 * chroma));
  // Colours must stay as easy to tell apart where it reflects the dark.
  seen = mix(seen, seen.ggg + colour_floor, vivid);
  seen = min(gain * pow(seen, vec3(contrast)) + lift * sqrt(seen) + black_level, ceiling);

  vec4 colour;
  if (material == GLASS) {
    colour = glass(own, seen, normal, facing, grazing, vivid);
  } else {
    const float BLACK = 0.02; // No metal is darker, and a black logo should be metal all the same.
    float tone = tone_of(tint), shine = mix(least_shine, 0.92, brightest(tint));
    vec3 hue = (own + BLACK) / (brightest(own) + BLACK);
    if (material == GOLD) hue = metal_colour.rgb, shine = tone;
    if (material == SILVER) hue = metal_colour.rgb, shine = pictured ? min(tone, shine) : tone * tone * (1.0 + 0.5 * chroma);
    if (material == IRIDESCENT) {
      hue = mix(iridescence(world, normal, facing), hue, 0.15 * vivid);
      hue *= mix(vec3(1.0), hue, 0.5 * vivid);
      shine = min(tone, 0.9);
    }
    // Its colour deepens where it is dark, or yellow would turn to olive; and bleaches where it is bright.
    vec3 metal = shine * pow(hue, vec3(1.0 + 0.7 * max(1.0 - seen.g, 0.0)));
    colour = vec4(seen * mix(metal, vec3(1.0), max(grazing, bleaching * vivid * smoothstep(0.7, 2.0, seen.g))), 1.0);
  }
  return vec4(sqrt(exposed(colour.rgb)), colour.a);
}
