// A Gaussian blur as wide as a drop: across if `per_draw.w` is 1, and else up.
void main() {
  vec2 way = 2.0 * min(per_draw.z, 1.0) * vec2(per_draw.w, 1.0 - per_draw.w);
  vec4 total = vec4(0.0);
  float weights = 0.0, reach = floor(0.75 * drop_texels);
  for (float along = -reach; along <= reach; along++) {
    float weight = exp(-6.0 * along * along / (drop_texels * drop_texels));
    total += tap(along * way) * weight;
    weights += weight;
  }
  total /= weights;
  // The second pass squares the amount, so that a drop within the lip makes no pimple.
  fragment = total * mix(1.67 * RANGE * total.a, 1.0, per_draw.w);
}
