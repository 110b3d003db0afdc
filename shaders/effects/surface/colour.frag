void main() {
  fragment = dissolved(base_colour());
  // An underlay shows whatever this leaves out. What is opaque overlaps it by a pixel, so that no seam opens.
  float shown = step(distance(gl_FragCoord.xy, hole.xy), hole.z + step(0.99, fragment.a));
  if (ALPHA) fragment.a *= shown * mix(1.0, min(brightest(emitted), 1.0), hole.w);
}
