// A head on a neck, both round in section. It is hottest where it is thickest, and has a wet highlight.
flat in vec3 v_drop;
flat in vec2 v_state;

out vec4 fragment;

void main() {
  vec2 tile = 2.0 * gl_PointCoord - 1.0, at = vec2(0.0, v_drop.x) + tile * vec2(1.9, -1.9);
  float along = clamp(at.y, 0.0, v_drop.y), beyond = at.y - along;
  at.x += 0.3 * sin(0.33 * along + v_drop.z) * min(0.3 * along, 1.0);
  // The squares of their heights. The neck thins as it stretches, until it snaps.
  float head = 1.0 - at.x * at.x - 0.7 * at.y * at.y;
  float thickness = 0.8 * exp(-0.55 * along) + 0.24 - 0.34 * smoothstep(11.0, 21.0, v_drop.y);
  float neck = thickness * smoothstep(-1.5, 1.5, v_drop.y - along) - 0.06 - at.x * at.x - beyond * beyond;
  float square = max(head, neck) - (1.0 - v_state.x), height = sqrt(max(square, 0.0));

  vec3 normal = normalize(vec3(at.x, at.y < 0.0 ? 0.8 * at.y : 0.25 * height, height + 0.01));
  float heat = v_state.y * (0.4 + 0.6 * height) * pow(max(dot(normal, vec3(-0.2, -0.15, 0.97)), 0.0), 1.5);
  float highlight = smoothstep(0.96, 0.995, dot(normal, vec3(-0.55, 0.2, 0.81))) * height * height;
  vec3 light = pow(edge_colour.rgb, vec3(1.6 - 1.0 * heat)) * (0.7 + 3.8 * heat) + 4.0 * highlight;
  fragment = vec4(light, 0.7 + heat) * clamp(0.5 + square / (fwidth(square) + 1e-6), 0.0, 1.0) * (1.0 - abs(tile.y)) / RANGE;
}
