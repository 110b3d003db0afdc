// Flat content has no walls to break up, so fine grains would only erase it. Here it goes crumb by crumb.

// Crumbs drift with the wind, and each shows the picture from some way off, so thin strokes spray.
vec2 scattering(float gone) {
  const int ROW = 8191;
  const mat2 ASKEW = mat2(0.8, 0.45, -0.6, 0.85);
  const float SPRAY = 3.4, DRIFT = 0.4;
  ivec2 crumb = ivec2(floor(ASKEW * (v_world.xy - DRIFT * clock.y * wind * brush_scale) / noise_size));
  vec4 own = random(crumb.x + ROW * crumb.y);
  return SPRAY * offset_distance * gone * own.z * (own.xy - 0.5) * fwidth(v_uv) * pixels_per_unit;
}

// The field as this crumb feels it. It bites unevenly, and some crumbs hold out almost to its middle.
float crumbled(float gone) {
  const mat2 LOBES = mat2(9.0, 5.0, -4.0, 11.0);
  const float TOUGHEST = 0.14, BITE = 0.09, CONTRAST = 4.0, LAST = 9.0;
  float bite = BITE * (2.0 + dot(sin(v_rest.xy / brush_scale * LOBES), vec2(1.0)));
  gone = max(gone - bite, 0.0) / (1.0 - bite);
  float weakness = CONTRAST * (0.5 - textureLod(noise_volume, v_noise + 0.5, 0.0).r) + gone;
  return gone * mix(clamp(weakness, TOUGHEST, 1.0), 1.0, pow(gone, LAST));
}
