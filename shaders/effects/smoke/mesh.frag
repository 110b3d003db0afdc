in vec4 v_colour;
in vec2 v_birthplace;

// The mesh is thin where it is stretched, and thick at its folds, up to a limit. Where it is thin it may be
// speckled, like a fine dust.
void main() {
  float gathered = abs(determinant(mat2(dFdx(v_birthplace), dFdy(v_birthplace)))) * light_scale * light_scale;
  float thickness = v_colour.a * 3.0 * gathered / (2.0 + gathered);
  ivec2 bits = floatBitsToInt(v_birthplace);
  float chance = random(bits.x ^ bits.y << 7).x;
  thickness *= mix(1.0, 4.0 * chance * chance * chance, sifting / (1.7 + 8.0 * thickness));
  fragment = vec4(v_colour.rgb, 1.0) * thickness / RANGE;
}
