// How near the logo is, for mesh.vert. Green tells how much of a texel was drawn at all.
void main() {
  fragment = vec4(2.0 * gl_FragCoord.w, 1.0, 0.0, dissolved(base_colour()).a);
}
