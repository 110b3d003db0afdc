// What each material makes of the light.
#ifdef LIT
// The key light is near, so that even a flat face has a gradient, and the sheen lets a black model
// show its form.
vec3 matte(vec3 colour, vec3 world, vec3 normal) {
  vec3 key = normalize(vec3(-3.0, 4.0, 5.5) - world);
  float diffuse = 0.38 + 0.07 * normal.y + 0.62 * max(dot(normal, key), 0.0) +
                  0.14 * max(dot(normal, vec3(0.8, -0.1, 0.6)), 0.0);
  float sheen = pow(max(dot(normal, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0), 12.0);
  return mix(colour * diffuse, vec3(1.0), 0.17 * sheen);
}
#endif

#ifdef COATED
// A clear coat over a lit colour.
vec3 coated(vec3 colour, vec3 world, vec3 normal, float bend) {
  float facing;
  vec3 seen = mirrored(world, normal, bend, 0.0, facing) * gloss;
  return sqrt(exposed(colour * colour * (1.0 + 0.9 * seen) + seen * (0.018 + 0.35 * pow(1.0 - facing, 4.0))));
}
#endif

#ifdef POLISHED
// sRGB and straight alpha. `tint` is the logo's own colour, or white.
vec4 polished(vec3 tint, vec3 world, vec3 normal, float bend) {
  float facing;
  float chroma = brightest(tint) + brightest(-tint);
  // Where a material has colours of its own, a logo's must show as lighter and darker.
  float tone = pictured ? mix(max(0.95 - 1.5 * chroma, 0.07), 1.2, smoothstep(0.2, 0.85, 0.4 * tint.r + 0.6 * tint.g))
                        : 0.16 + 1.2 * min(tint.r, 0.7);
  float vivid = material == SILVER ? 0.0 : chroma, drawn = pictured ? vivid : 0.0;
  // A sharp horizon would outdo a picture's own lines.
  vec3 seen = mirrored(world, normal, bend, 0.005 * drawn, facing);
  // Its deep colours would make dull metal.
  if (pictured) seen *= 1.0 + chroma * (1.0 - tint.g) * min(2.4 * seen.g, 1.0);
  float grazing = pow(1.0 - facing, 6.0);
  // On a pale page, white metal would have no outline.
  bool white = material == CHROME || material == SILVER;
  float outline = 0.1 + 900.0 / (pixels_per_unit * pixels_per_unit) + 4.0 * min(bend + grazing, 0.5);
  seen *= mix(1.0, min(0.25 + seen.g, 1.0) / (1.0 + seen.g * outline), paleness * (1.0 - 0.35 * sparseness) * (white ? 1.0 - 0.8 * chroma : 0.18));
  // Colours must stay as easy to tell apart where it reflects the dark.
  seen = mix(seen, seen.ggg * vec3(1.15, 1.0, 0.9), vivid) + 0.08 * vivid + 0.09 * drawn;
  // Thin strokes that reflect the dark would be lost against their walls, and white ones would look hollow on a pale page.
  seen = mix(seen, 0.025 + mix(seen + 0.33 * sqrt(seen), min(1.35 * seen * pow(0.7 * seen, vec3(max(1.7 - pixels_per_unit / 130.0, 0.01))), vec3(0.8, 0.9, 1.04)), white ? paleness : 0.0), sparseness);
  // No metal is black, and a black logo should be metal all the same.
  vec3 hue = (tint * tint + 0.02) / (brightest(tint * tint) + 0.02);
  float shine = mix(0.6, 0.92, max(brightest(tint), 0.6 * sparseness));
  if (material == GOLD) hue = mix(vec3(1.0, 0.63, 0.12), hue, 0.1 * drawn), shine = pictured ? 0.18 + 0.85 * tone : tone;
  if (material == SILVER) {
    hue = vec3(0.94, 0.97, 1.0);
    shine = pictured ? min(tone + 0.07, shine) : tone * tone * (0.9 + 0.6 * chroma) + 0.04;
    seen *= mix(1.6 * sqrt(seen / (1.0 + 1.5 * seen)), vec3(1.0), 0.4 + 0.6 * paleness);
  }
  if (material == IRIDESCENT) {
    // A thin film, whose colour goes round with its angle and its thickness.
    vec3 film = 0.5 + 0.5 * cos(9.0 * facing + 1.3 * world.x + 2.6 * world.y + 2.0 * normal.x + vec3(0.0, 2.6, 4.2));
    hue = mix(mix(vec3(0.12, 0.08, 0.95), vec3(1.1, 0.8, 1.2), film * (1.0 - paleness * film.grr * vec3(0.8, 0.5, 0.0))), hue, 0.15 * vivid);
    hue *= mix(vec3(1.0), hue, vivid * 0.6);
    seen += 0.1;
    shine = min(tone, 0.9);
  }
  // Its colour deepens where it is dark, or yellow would turn to olive.
  vec3 metal = shine * pow(hue, vec3(1.7 - 0.7 * min(seen.g, 1.0)));
  if (material != GOLD) metal.g *= 1.0 - 0.45 * vivid * hue.r * max(1.0 - seen.g, 0.0);
  float bleached = max(grazing, (material == GOLD ? 0.1 : 0.4) * vivid * smoothstep(0.7, 2.2, seen.g));
  vec4 colour = vec4(seen * mix(metal, vec3(1.0), bleached) + 0.012 * metal, 1.0);
  if (material == GLASS) {
    // It shows by what it reflects, and by its rim, which bends the studio in place of the page.
    float rim = smoothstep(0.01, 0.25, 1.0 - facing);
    vec3 through = studio(reflect(vec3(0.0, 0.0, 1.0), normal) * vec3(1.0, 1.0, -1.0), 0.2, 0.0) * tint * tint * vec3(0.45, 0.8, 1.0);
    vec3 light = seen * (0.14 - 0.08 * vivid + 0.6 * grazing + 0.25 * rim) + through * (0.02 + 0.4 * rim) + tint * tint * mix(vec3(0.025, 0.06, 0.1), vec3(0.6), vivid);
    colour.a = min(0.16 + 0.24 * paleness + 0.62 * rim + brightest(light), 1.0);
    colour.rgb = light / colour.a;
  }
  return vec4(sqrt(exposed(colour.rgb)), colour.a);
}
#endif
