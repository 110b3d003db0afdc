// Drops have been added up as soft balls. Where the sum is high enough there is liquid, whose surface
// slopes as the sum does.
out vec4 fragment;

void main() {
  const float LEVEL = 0.35;
  vec4 sum = dust_at(vec2(0.0));
  if (sum.a < 0.02) discard;
  vec2 slope = 0.5 * vec2(dust_at(vec2(1.0, 0.0)).a - dust_at(vec2(-1.0, 0.0)).a, dust_at(vec2(0.0, 1.0)).a - dust_at(vec2(0.0, -1.0)).a);
  float depth = max(sum.a - LEVEL, 0.0);
  float cover = clamp(0.5 + (sum.a - LEVEL) / (length(slope) + 1e-4), 0.0, 1.0);
  vec3 normal = normalize(vec3(-slope * pixels_per_unit * brush_scale * 0.017, sqrt(depth * sum.a) + 0.1));
  vec3 metal = polished(vec3(1.0), vec3(box.xy + 0.5 * box.zw, 0.0), normal, 0.165).rgb;
  // The studio is too blurred for a horizon, which is what tells metal from porcelain.
  metal *= 1.05 + 0.3 * paleness - (0.9 + 0.2 * paleness) / (1.0 + 22.0 * (normal.y + 0.1) * (normal.y + 0.1));
  float heat = brightest(sum.rgb) / sum.a;
  // Its rim is cooler than its middle, and still reflects.
  vec3 hot = pow(edge_colour.rgb, vec3(1.5 - 0.8 * heat)) * heat * heat * (0.5 + 5.0 * pow(normal.z, 3.0));
  float shine = smoothstep(0.92, 0.97, dot(normal, vec3(-0.42, 0.5, 0.757)));
  fragment = vec4(exposed(metal * pow(0.75 * edge_colour.rgb + 0.01, vec3(1.3 * smoothstep(0.14, 0.34, heat))) + hot + 0.8 * shine), 1.0) * cover;
}
