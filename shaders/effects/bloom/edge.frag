// Only the light that the edge gives, for the bloom.
void main() {
  float alpha = dissolved(base_colour()).a;
  fragment = vec4(emitted * alpha / RANGE, alpha);
}
