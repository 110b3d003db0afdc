// How much smoke darkens the surface behind it. What is still young and bright does not, and so spares the edge.
void main() {
  // Blurred, or each particle would be a dark speck.
  vec4 gathered = taps_around(vec2(1.5, -0.5)) * RANGE;
  fragment = vec4(shadow * within_plume(gl_FragCoord.xy) * (1.0 - exp(-20.0 * max(gathered.a - 0.33 * brightest(gathered.rgb), 0.0))));
}
