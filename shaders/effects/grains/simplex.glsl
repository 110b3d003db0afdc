// Simplex noise in four dimensions, from -1 to 1: McEwan, Sheets, Gustavson and Richardson, "Efficient
// computational noise in GLSL" (2012). The original demo's grains depend on its very hash and slopes.
float shuffle(float x) {
  x *= x * 34.0 + 1.0;
  return x - floor(x * (1.0 / 289.0)) * 289.0;
}

// One corner's share: a slope chosen by its place in the lattice, which fades with distance.
float corner(vec4 lattice, vec4 offset) {
  float hash = shuffle(shuffle(shuffle(shuffle(lattice.w) + lattice.z) + lattice.y) + lattice.x);
  // A point of a 7 by 7 by 7 grid, folded onto the surface of a cross-polytope.
  vec3 cell = floor(fract(hash * vec3(1.0 / 294.0, 1.0 / 49.0, 1.0 / 7.0)) * 7.0) * (1.0 / 7.0) - 1.0;
  vec4 slope = vec4(cell, 1.5 + cell.x + cell.y + cell.z);
  if (slope.w < 0.0) slope.xyz += 1.0;
  float inverse_length = 1.79284291400159 - 0.85373472095314 * dot(slope, slope);
  float fade = max(0.6 - dot(offset, offset), 0.0);
  fade *= fade;
  return fade * fade * inverse_length * dot(slope, offset);
}

float simplex(vec4 point) {
  const float SKEW = 0.309016994374947, UNSKEW = 0.138196601125011;
  vec4 cell = floor(point + dot(point, vec4(SKEW)));
  vec4 offset = point - cell + dot(cell, vec4(UNSKEW));
  cell -= floor(cell * (1.0 / 289.0)) * 289.0;

  // The simplex steps along the axes from the largest offset to the least, so rank them from 3 to 0.
  vec4 beats_next = step(offset.yzwx, offset);
  vec2 beats_opposite = step(offset.zw, offset.xy);
  vec4 rank = beats_next + 1.0 - beats_next.wxyz + vec4(beats_opposite, 1.0 - beats_opposite);

  float sum = corner(cell, offset);
  for (float steps = 1.0; steps <= 4.0; steps++) {
    vec4 along = step(3.5 - steps, rank);
    sum += corner(cell + along, offset - along + steps * UNSKEW);
  }
  return 49.0 * sum;
}

float pointer_noise() {
  return 0.5 + 0.5 * simplex(vec4(v_world / noise_size, 0.0) + noise_shift);
}

float strength_of(float gone) {
  return pow(gone, 0.4);
}
