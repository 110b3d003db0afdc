in vec4 v_colour;

out vec4 fragment;

void main() {
  vec2 place = 2.0 * gl_PointCoord - 1.0;
  float falloff = max(1.0 - dot(place, place), 0.0);
  fragment = v_colour * falloff * falloff;
}
