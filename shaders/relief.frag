// How near the logo is, for sheet.vert. Green tells how much of a texel was drawn at all.
void main() {
  fragment = vec4(3.0 * gl_FragCoord.w, 1.0, 0.0, dissolved(paint()).a);
}
