// A Gaussian blur as wide as a bead of the melt: across if `per_draw.w` is 1, and else up.
void main() {
  vec4 total = vec4(0.0);
  float weights = 0.0;
  for (float along = -floor(0.75 * bead); along <= 0.75 * bead; along++) {
    float offset = 2.0 * along * min(per_draw.z, 1.0), weight = exp(-6.0 * along * along / (bead * bead));
    total += tap(offset * per_draw.w, offset * (1.0 - per_draw.w)) * weight;
    weights += weight;
  }
  total /= weights;
  // The second pass squares the amount, so that a drop within the lip makes no pimple.
  fragment = total * mix(1.67 * RANGE * total.a, 1.0, per_draw.w);
}
