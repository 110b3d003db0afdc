// Every pixel: the effect near the cut, and the source itself beyond that.
vec4 effect(vec2 p, float time);

void main() {
  const float OPAQUE = 0.99;
  vec2 p = ld_place(gl_FragCoord.xy);
  float share = ld_room(p) * ld_field(p).w;
  fragment = texelFetch(other_image, ivec2(gl_FragCoord.xy), 0);
  // An underlay shows what lies beyond its hole, as in surface/colour.frag.
  if (distance(gl_FragCoord.xy, ld_hole.xy) > ld_hole.z + step(OPAQUE, fragment.a)) discard;
  if (share > 0.0) fragment = mix(fragment, clamp(effect(p, ld_time), 0.0, 1.0), share);
  // Content that could not be read fades by itself, and its outline shows only where that has begun.
  if (ld_hole.w > 0.0) fragment *= share * smoothstep(0.0, 0.5, amount(p));
}
