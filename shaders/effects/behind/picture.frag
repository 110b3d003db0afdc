uniform highp sampler2D part_image;
in vec2 v_uv;
in float v_gone;

// It is all there by the time that the first picture has gaps.
void main() {
  const vec2 APPEARS = vec2(0.02, 0.25);
  vec4 colour = texture(part_image, v_uv, -0.5);
  fragment = vec4(colour.rgb, 1.0) * colour.a * rising(APPEARS, v_gone);
}
