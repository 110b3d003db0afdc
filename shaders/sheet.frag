in vec4 v_colour;
in vec2 v_birthplace;

out vec4 fragment;

// From 0 to 1, and another in each pixel.
float chance() {
  uvec2 bits = floatBitsToUint(v_birthplace) * uvec2(0x2c1b3c6du, 0x297a2d39u);
  uint mixed = bits.x + bits.y;
  return float((mixed ^ mixed >> 15u) * 0x7feb352du >> 8u) / 16777216.0;
}

// A sheet is thin where it is stretched, and thick at its folds, up to a limit.
void main() {
  float gathered = abs(determinant(mat2(dFdx(v_birthplace), dFdy(v_birthplace))));
  float thickness = v_colour.a * (3.0 - 6.0 / (2.0 + gathered)), speck = chance();
  // On a pale page a smooth veil would be a stain, so there it is a fine dust.
  thickness *= mix(1.0, 4.0 * speck * speck * speck, 0.6 * paleness / (1.0 + 5.0 * thickness));
  fragment = vec4(v_colour.rgb, 1.0) * thickness / RANGE;
}
