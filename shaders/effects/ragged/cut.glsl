// The ragged cut: a frayed line of heat, with char ahead of it.

// Two octaves, around 0. The second is a whole multiple of the first, so that it wraps unseen too.
float fraying() {
  return fray * (textureLod(noise_volume, v_noise, 0.0).r - 0.5 + 0.5 * (textureLod(noise_volume, v_noise * 4.0, 0.0).r - 0.5));
}

// `beyond` is 0 at the cut, and 1 where the heat ends. `share` fades all of it in. In the `lee`, from
// 0 to 1, flames lick the surface, and show against the char that they leave.
vec3 burnt(vec3 surface, float beyond, float share, float lee) {
  warmth = max(warmth, share * min(1.0 - 0.5 * beyond, 1.0));
  beyond = heat_falloff * beyond - widening * min(beyond, 1.6);
  float heat = clamp(1.0 - beyond, 0.0, 1.0) * share;
  vec3 light = edge_tint * edge_intensity * heat * (1.6 * heat + 0.9);
  emitted += 2.4 * light;
  light += core_colour.rgb * smoothstep(core_start, core_start + 0.33, heat);
  // At the very edge, a line of deep colour can set it off from the page.
  light = mix(light, outline_colour.rgb, outline_colour.a * smoothstep(0.0, 0.18, heat - outline_start + min(fwidth(beyond), 0.3)));
  float nearness = share * charring * (1.0 - smoothstep(0.7, 2.0 + lee_char * lee, beyond));
  float cooked = share * min(edge_intensity, 1.0) * (1.0 - smoothstep(0.4, 1.0, beyond));
  return exposed(charred(surface, char_colour.rgb, nearness) * (1.0 - cooked) + light);
}

float cut_by_map(inout vec4 colour, vec4 base, float beyond_cut) {
  float width = edge_width * front_width;
  // It is smooth again as the last of it goes, so that nothing is left over.
  beyond_cut += width * onset * fraying() * clamp(10.0 * (0.5 - map_level), 0.0, 1.0);
  float coverage = behind_front(colour, base, beyond_cut);
  colour.rgb = burnt(colour.rgb, abs(beyond_cut) / width, onset * afterglow, 0.0);
  return coverage;
}

float cut_by_pointer(inout vec4 colour, float gone) {
  float share = smoothstep(0.0, 0.25, gone), width = border_size * rim_width + FAINT;
  float beyond_cut = cut_level(v_rest) - gone + min(width, 0.3) * fraying() * share;
  // A larger hole has no wider a rim.
  colour.rgb = burnt(colour.rgb, beyond_cut / width * max(brush_scale, 1.0), share, clamp(2.5 * dot(v_from_centre.xy, wind), 0.0, 1.0));
  return coverage_beyond(beyond_cut);
}
