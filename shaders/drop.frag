// Adds the drop's thickness in a form that swells where two drops meet.
in vec4 v_colour;
flat in vec3 v_drop;
flat in float v_heat;

out vec4 fragment;

void main() {
  vec2 tile = 2.0 * gl_PointCoord - 1.0, at = vec2(0.0, v_drop.x) + tile * vec2(1.9, -1.9);
  float along = clamp(at.y, 0.0, v_drop.y), beyond = at.y - along;
  // The squares of their heights.
  float head = 1.0 - dot(at, at);
  float neck = 0.5 * exp(-0.55 * along) + v_drop.z - 0.2 * exp(0.7 * (along - v_drop.y)) - at.x * at.x - beyond * beyond;
  vec2 both = max(vec2(head, neck) + 0.9 - 1.9 * (1.0 - v_colour.a), 0.0);
  float heat = v_heat * exp(0.26 * (along - v_drop.y));
  fragment = vec4(mix(v_colour.rgb, edge_colour.rgb * (1.0 + 3.0 * heat * heat), smoothstep(0.25, 0.55, heat)), 1.0) * dot(both, both) * (1.0 - abs(tile.y)) / RANGE;
}
