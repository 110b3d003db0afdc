in vec4 vColour;

out vec4 fragment;

void main() {
  fragment = vColour;
}
