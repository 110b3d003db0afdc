void main() {
  fragment = dissolved(paint());
#ifdef ALPHA
  // An underlay shows whatever this leaves out.
  fragment.a *= step(distance(gl_FragCoord.xy, hole.xy), hole.z) * mix(1.0, min(brightest(emitted), 1.0), hole.w);
#endif
}
