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
  if (distance(start, smoking.xyz) > smoking.w) return;
  // It leaves a little ahead of the cut, where there is still something to hang from.
  float cut = ragged_cut(position) - 0.32, grey = map_at(position, uv) - 0.52;
  Birth birth;
  if (own.x < 0.25) birth = first_flight(position, start, cut, grey, false);
  else birth = smouldering(start, cut, grey, own.z);
  if (birth.amount == 0.0 || birth.depth > 0.34) return;

  float age = birth.age, falling = max(age - 0.3 - 0.9 * own.y, 0.0);
  float fallen = (0.46 * age + 1.3 * falling * falling) * brush_scale;
  vec3 head = start - vec3(0.0, fallen + 0.55 * offset_distance, 0.0);
  float size = place(head) * smoothstep(0.0, 0.2, age) * smoothstep(0.0, 0.3, EMBER_LIFE - age) * normal.w * min(5.0 * birth.amount, 1.0);
  float radius = (0.021 + 0.032 * own.w * own.w) * brush_scale + 0.6 / pixels_per_unit;
  v_drop = vec3(TILE / 2.0 * (float(gl_InstanceID) - 1.0), fallen / radius, 99.0 * own.y);
  // A neck snaps when it is too long, or when the cut moves on and leaves it nothing to hang from.
  float loose = smoothstep(0.34, 0.5, max(amount - grey, field(start, balls[0]) - cut));
  v_state = vec3(size, glow * exp(-0.35 * age - 0.9 * falling), max(smoothstep(11.0, 21.0, v_drop.y), loose));
  place(head + vec3(0.0, v_drop.x * radius, 0.0));
  gl_PointSize = TILE * radius * pixels_per_unit * view_projection[3].w / gl_Position.w;
  if (size == 0.0 || v_drop.x > v_drop.y + TILE) gl_Position = NOWHERE;
}
