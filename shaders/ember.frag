in vec4 vColour;

out vec4 fragment;

// A core in a faint halo. It blends like paint and not like light, which would vanish on white.
void main() {
  vec2 offset = 2.0 * gl_PointCoord - 1.0;
  float falloff = max(1.0 - dot(offset, offset), 0.0);
  fragment = vec4(vColour.rgb, vColour.a * min(1.5 * falloff * falloff, 1.0));
}
