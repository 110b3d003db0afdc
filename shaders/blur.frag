void main() {
  fragment = vec4(blur(), per_draw.w);
}
