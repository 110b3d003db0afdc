// A head on a neck, both round in section. It is hottest where it is thickest, and has a wet highlight.
flat in vec3 v_drop;
flat in vec3 v_state;

out vec4 fragment;

void main() {
  vec2 tile = 2.0 * gl_PointCoord - 1.0, at = vec2(0.0, v_drop.x) + tile * vec2(1.9, -1.9);
  float along = clamp(at.y, 0.0, v_drop.y);
  at.x += 0.3 * sin(0.33 * along + v_drop.z) * min(0.3 * along, 1.0);
  // The squares of their heights. The neck thins as it stretches, until it snaps.
  float head = 1.0 - at.x * at.x - 0.7 * at.y * at.y;
  float snapped = v_state.z, thickness = 0.8 * exp(-0.55 * along) + 0.14 - 0.3 * snapped;
  float from_root = v_drop.y - at.y;
  float neck = thickness + 0.9 * (1.0 - snapped) * exp(-0.55 * max(from_root, 0.0)) - at.x * at.x - min(at.y, 0.0) * at.y;
  float square = max(head, neck) - (1.0 - v_state.x), height = sqrt(max(square, 0.0));

  vec3 normal = normalize(vec3(at.x, at.y < 0.0 ? 0.8 * at.y : 0.25 * height, height + 0.01));
  float heat = v_state.y * (0.4 + 0.6 * height) * pow(max(dot(normal, vec3(-0.2, -0.15, 0.97)), 0.0), 1.5);
  float highlight = smoothstep(0.96, 0.995, dot(normal, vec3(-0.55, 0.2, 0.81))) * height * height;
  // Its root melts into whatever it hangs from.
  float cover = clamp(0.5 + square / (fwidth(square) + 1e-6), 0.0, 1.0) * smoothstep(-1.0, 1.5, from_root + 3.0 * snapped);
#ifdef GATHERED
  vec3 light = pow(edge_colour.rgb, vec3(1.6 - heat)) * (0.7 + 3.8 * heat) + 4.0 * highlight;
  fragment = vec4(light, 0.7 + heat) * cover * cover * (1.0 - abs(tile.y)) / RANGE;
#else
  // Light alone has no body on a pale page. There it is metal that glows, and ever less towards its tip.
  heat = v_state.y * exp(-0.05 * max(from_root, 0.0)) * (0.45 + 0.65 * normal.z);
  float mirror = (0.25 + 0.8 * smoothstep(0.05, 0.5, abs(normal.x - 0.9 * normal.y - 0.35))) * (0.5 + 0.5 * normal.z);
  vec3 light = pow(edge_colour.rgb, vec3(1.0 - 0.45 * heat)) * (0.95 + 1.05 * heat) * mix(mirror, 1.0, min(0.25 + heat * heat, 1.0));
  fragment = vec4(exposed(light + highlight), cover * step(abs(tile.y), 0.51));
#endif
}
