// For each place: the amount; how the pointer has pushed it; and how much of the effect shows there.

// The pointer pushes away from itself, and along with its speed. What it did lately builds up and then dies away,
// as on a damped spring, so no piece jerks when it passes.
vec2 pushed(vec2 world) {
  const int MOMENTS = 9;
  const float MEMORY = 0.8, CORE = 0.3, CARRIED = 0.4, GAIN = 0.84;
  vec2 sum = vec2(0.0);
  for (int i = 1; i <= MOMENTS; i++) {
    float age = min(states[i].w / MEMORY, 1.0), weight = sqrt(age) * (1.0 - age) * (1.0 - age);
    vec2 offset = (world - balls[i].xy) / transition_size;
    float nearness = field(vec3(world, 0.0), balls[i]);
    sum += weight * smoothstep(0.0, 0.5, nearness) * (offset / (length(offset) + CORE) + CARRIED * states[i].xy / brush_scale);
  }
  sum *= GAIN;
  return sum * inversesqrt(1.0 + 0.5 * dot(sum, sum));
}

void main() {
  vec2 screen = 2.0 * gl_FragCoord.xy * ld_texel / canvas - 1.0;
  vec3 ray = inverse(mat3(view_projection[0].xyw, view_projection[1].xyw, view_projection[3].xyw)) * vec3(screen, 1.0);
  vec2 world = ray.xy / ray.z, push = vec2(0.0);
  float gone = 0.0, shown = 0.0;
  if (POINTER) {
    float outside = distance(world, balls[0].xy) - balls[0].w;
    if (TRAIL) outside = min(outside, outside_trail(world));
    gone = field_at(outside, 0.0);
    shown = REVEAL ? 1.0 : 1.0 - smoothstep(1.0, spill, outside / transition_size);
    push = pushed(world);
  }
  if (PROGRESS) {
    vec3 rest = (plane_to_logo * vec4(world, 0.0, 1.0)).xyz;
    float grey = map_at(rest, vec2(0.0, 1.0) + vec2(1.0, -1.0) * within_box(rest));
    float burnt = clamp(1.0 - ((forms ? 1.0 - grey : grey) - map_level - 0.5) / edge_width, 0.0, 1.0);
    gone += burnt * (1.0 - gone);
    shown = max(shown, onset);
    // A click throws them outward.
    if (map_circle.w > 0.0) push = mix(push, normalize(rest.xy - map_circle.xy + FAINT), burnt);
  }
  fragment = vec4(gone, 0.5 + vec2(push.x, -push.y) / push_range, shown);
}
