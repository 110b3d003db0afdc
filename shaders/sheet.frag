in vec4 v_colour;
in vec2 v_birthplace;

out vec4 fragment;

// A sheet is thin where it is stretched, and thick at its folds, up to a limit.
void main() {
  float gathered = abs(determinant(mat2(dFdx(v_birthplace), dFdy(v_birthplace))));
  fragment = vec4(v_colour.rgb, 1.0) * v_colour.a * (3.0 - 6.0 / (2.0 + gathered)) / RANGE;
}
