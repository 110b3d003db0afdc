// How much smoke darkens the surface behind it. What is still young and bright does not, and so spares the edge.
void main() {
  // Blurred, or each grain would be a dark speck.
  vec4 gathered = (tap(-1.5, 0.5) + tap(1.5, -0.5) + tap(0.5, 1.5) + tap(-0.5, -1.5)) * RANGE;
  fragment = vec4((0.85 - 0.6 * sparseness) * (1.0 - exp(-max(5.0 * gathered.a - 1.65 * brightest(gathered.rgb), 0.0))));
}
