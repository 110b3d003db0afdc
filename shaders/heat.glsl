// The edge's colour at its hottest.
vec3 white_hot() {
  return min(edge_colour.rgb * 2.0 + 0.32, 1.0);
}
