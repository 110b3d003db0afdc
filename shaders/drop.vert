// A drop that gathers at the cut, hangs by a thinning neck, and falls. A sprite cannot be that long, so
// each instance is a tile of it, from the head up, and half of each lies over the next.
flat out vec3 v_drop; // In the drop's radii: the tile's height above the head, and the fall. Then its own twist.
flat out vec3 v_state; // How much of it there is, its heat, and how far its neck has snapped.

void main() {
  const float TILE = 3.8; // Radii.
  gl_Position = NOWHERE;
  gl_PointSize = 1.0;
  vec4 own = random(0);
  vec3 start = (model * vec4(position, 1.0)).xyz;
  if (distance(start, smoking.xyz) > smoking.w || (mat3(model) * direction).z < 0.0) return;
  // It leaves a little ahead of the cut, where there is still something to hang from.
  float cut = ragged_cut(position) - 0.08 - 0.24 * softness, grey = map_at(position, uv) - 0.52;
  Birth birth;
  if (own.x < 0.1) birth = first_flight(position, start, cut, grey, false);
  else birth = smouldering(start, cut, grey, own.z);
  if (birth.amount == 0.0 || birth.depth > 0.12 + 0.22 * softness) return;

  float age = birth.age, falling = max(age - 0.3 - 0.9 * own.y, 0.0);
  float fallen = (0.46 * age + 1.3 * falling * falling) * brush_scale;
  vec3 head = start - vec3(0.0, fallen + 0.5 * offset_distance, 0.0);
  float size = place(head) * smoothstep(0.0, 0.2, age) * smoothstep(0.0, 0.3, EMBER_LIFE - age) * normal.w * min(10.0 * birth.amount, 1.0);
  float radius = (0.02 + 0.031 * own.w * own.w) * sqrt(brush_scale) + 0.6 / pixels_per_unit;
  // A front that climbs takes the root with it.
  float burnt = max(amount - grey, 0.0), climbed = map_slope == vec2(0.0, 1.0) ? burnt : 0.0;
  v_drop = vec3(TILE / 2.0 * (float(gl_InstanceID) - 1.0), (fallen + 1.2 * climbed * box.w) / radius, 99.0 * own.y);
  // A neck snaps when it is too long, or when the cut moves on and leaves it nothing to hang from.
  float loose = smoothstep(0.14, 0.3, burnt > 0.0 ? 1.5 * (burnt - climbed) : abs(field(start, balls[0]) - cut) - 0.3 * softness);
  v_state = vec3(size, glow * exp(-0.35 * age - 0.9 * falling), max(smoothstep(11.0, 21.0, v_drop.y), loose));
  place(head + vec3(0.0, v_drop.x * radius, 0.0));
  gl_PointSize = TILE * radius * pixels_per_unit * view_projection[3].w / gl_Position.w;
  if (size == 0.0 || v_drop.x > v_drop.y + TILE) gl_Position = NOWHERE;
}
