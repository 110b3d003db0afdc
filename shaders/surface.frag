void main() {
  fragment = dissolved();
}
