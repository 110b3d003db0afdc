void main() {
  fragment = dissolved(paint());
}
