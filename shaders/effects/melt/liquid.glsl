const float THRESHOLD = 0.15; // There is melt wherever there is this much liquid.

// The colour of the melt: the logo's own as a metal, through a dull red to far past 1 as `heat` goes from 0 to 1.
vec3 liquid_colour(vec3 own, float heat) {
  const vec3 LIQUID_GOLD = vec3(1.0, 0.75, 0.3);
  // The page's ink tints no material.
  if (material == SILVER || material != MATTE && own == ink.rgb && !tinted) own = vec3(1.0);
  own = material == GOLD ? LIQUID_GOLD : own * own + 0.02;
  heat *= hottest;
  vec3 fire = pow(edge_is_source ? own : edge_colour.rgb, vec3(1.5 - 0.6 * heat)) * (0.6 * (1.0 + 2.0 * heat) + 9.0 * pow(heat, 6.0));
  return mix(own * 0.9 / brightest(own), fire, smoothstep(0.0, 0.45, heat));
}
