// What the built-in looks share.

// The way that the pointer has pushed this place. It is about 1 long, at most.
vec2 push_at(vec2 p) {
  return (ld_field(p).yz - 0.5) * push_range;
}

// Two octaves of eddies that neither gather nor thin, about 1 long. Rates are whole tenths, so the time wraps unseen.
vec2 eddies(vec2 p, float time) {
  const mat2 TWIST = mat2(0.8, 0.6, -0.6, 0.8);
  const vec4 RATES = vec4(0.7, -0.9, -1.3, 1.1), SCALES = vec4(4.3, 3.7, 8.9, 10.3);
  vec4 waves = sin(vec4(TWIST * p, p * TWIST) / unit * SCALES + time * RATES);
  return swirl * 0.5 * (waves.yx * TWIST + TWIST * waves.wz * 0.5);
}

// Where a piece from `p` has got to when it is all but gone.
vec2 drift(vec2 p, float time) {
  return fling * (push_at(p) + 0.5 * eddies(p, time)) + breeze;
}

// Four numbers from 0 to 1 that belong to a cell.
vec4 chances(vec2 cell, int kind) {
  const ivec3 STRIDES = ivec3(1, 8191, 67108859);
  return random(int(cell.x) + int(cell.y) * STRIDES.y + kind * STRIDES.z);
}

// How opaque the paint is around here, however little of the place it covers. So a thin stroke gives solid
// pieces, and a shadow faint ones.
float opacity_around(vec2 p, float width) {
  const vec2 SPREAD = vec2(0.36, 0.13);
  const float NONE = 0.01;
  vec2 off = SPREAD * width, turned = vec2(-off.y, off.x);
  vec4 alphas = vec4(source(p + off, 0.0).a, source(p - off, 0.0).a, source(p + turned, 0.0).a, source(p - turned, 0.0).a);
  return (dot(alphas, alphas) + NONE * NONE) / (dot(alphas, vec4(1.0)) + NONE * NONE);
}

// Gives a colour a share of `edge-color`.
vec4 accented(vec4 colour, float share) {
  return edge_is_source ? colour : mix(colour, vec4(edge_colour.rgb, 1.0) * colour.a, share * edge_colour.a);
}

vec4 on_screen(vec2 p) {
  return vec4(2.0 * ld_pixel(p) / canvas - 1.0, 0.0, 1.0);
}
