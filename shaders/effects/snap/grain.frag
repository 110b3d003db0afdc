in vec4 v_colour;

void main() {
  fragment = v_colour;
}
