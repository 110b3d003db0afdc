// One step down or up the mips. `per_draw.w` is its weight against what is there.
void main() {
  fragment = vec4(taps_around(vec2(min(0.5 + 0.2 * per_draw.z, 1.0))).rgb, per_draw.w);
}
