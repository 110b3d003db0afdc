// The surface of the drops that drop.frag has added up.
out vec4 fragment;

// The square of its height, in radii.
float height_at(float x, float y) {
  return sqrt(dust_at(vec2(x, y)).a) - 0.9;
}

void main() {
  vec4 sum = dust_at(vec2(0.0));
  if (sum.a < 0.1) discard;
  float height = sqrt(sum.a) - 0.9, radius = 0.04 * pixels_per_unit * brush_scale + 1.0;
  vec2 slope = 0.5 * vec2(height_at(1.0, 0.0) - height_at(-1.0, 0.0), height_at(0.0, 1.0) - height_at(0.0, -1.0));
  vec3 normal = normalize(vec3(-0.62 * slope * radius, sqrt(max(height, 0.0)) + 0.03));
  vec3 colour = sum.rgb / sum.a;
  float heat = max(brightest(colour) - 1.0, 0.0);
  // So small a mirror would make noise of the studio. It takes its colour there, and sees only a sky and a floor.
  vec3 metal = polished(colour / (1.0 + heat), vec3(box.xy + 0.5 * box.zw, 0.0), vec3(0.0, 0.1, 1.0), 0.0).rgb;
  float up = 2.0 * normal.z * dot(normal.xy, vec2(-0.55, 0.8)) + 0.15, blur = 0.02 + 1.3 / radius;
  float seen = mix(0.14 + 0.85 * smoothstep(0.25, 1.0, -up), 1.25 - 0.6 * up, smoothstep(-blur, blur, up));
  metal = metal * mix(seen, 1.0 - 0.7 * paleness, smoothstep(0.45, 0.9, 1.0 - normal.z)) + smoothstep(0.95, 0.985, dot(normal, vec3(-0.4, 0.48, 0.78)));
  // Its rim is cooler than its middle, and still reflects.
  fragment = vec4(exposed(metal + colour * min(heat, 1.0) * pow(normal.z, 3.0)), 1.0) * clamp(0.5 + height / (length(slope) + 1e-4), 0.0, 1.0);
}
