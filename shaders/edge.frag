// Only the light that the edge gives, for the halo.
void main() {
  float alpha = dissolved(paint()).a;
  fragment = vec4(emitted * alpha / RANGE, alpha);
}
