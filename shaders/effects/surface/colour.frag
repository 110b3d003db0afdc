void main() {
#ifdef CRUMBLES
  uv_shift = scattering(both_fields());
#endif
  vec4 base = base_colour();
  // Most of an overlay is clear, and metal is dear. No pixel near ink may go, since its neighbours need it.
  if (POLISHED && ALPHA && texture(part_image, v_uv, 2.5).a + base.a == 0.0) discard;
  fragment = dissolved(base);
  // An underlay shows whatever this leaves out. What is opaque overlaps it by a pixel, so that no seam opens.
  float shown = step(distance(gl_FragCoord.xy, hole.xy), hole.z + step(0.99, fragment.a));
  if (ALPHA && !SOURCE) fragment.a *= shown * mix(1.0, min(brightest(emitted), 1.0), hole.w);
}
