// A drop that gathers at the cut, hangs by a thinning neck, and falls. A sprite cannot be that long, so
// each instance is a tile of it, from the head up, and half of each lies over the next.
const float TILE = 3.8; // In the drop's radii.

flat out vec3 v_drop; // In those too: the tile's height above the head, the fall, and the neck's width, squared.
flat out float v_heat; // Where it left.

void main() {
  gl_Position = NOWHERE;
  gl_PointSize = 1.0;
  vec4 own = random(0);
  vec3 start = (model * vec4(position, 1.0)).xyz;
  if (distance(start, smoking.xyz) > smoking.w) return;
  float cut = ragged_cut(position) - 0.22, grey = map_at(position, uv) - 0.52;
  Birth birth;
  if (own.x < 0.13) birth = first_flight(position, start, cut, grey, true);
  else birth = smouldering(start, cut, grey, own.z);
  // Only the rim has anything to drip from.
  if (birth.amount == 0.0 || birth.depth > 0.26) return;

  float age = birth.age, falling = max(age - 0.3 - 0.9 * own.y, 0.0);
  float fallen = (0.34 * age + 1.3 * falling * falling) * brush_scale;
  vec3 head = start - vec3(0.0, fallen + 0.5 * offset_distance, 0.0);
  float size = place(head) * smoothstep(0.0, 0.2, age) * smoothstep(0.0, 0.3, EMBER_LIFE - age) * normal.w * min(birth.amount, 1.0);
  float radius = (0.028 + 0.026 * own.w * own.w) * brush_scale + 1.0 / pixels_per_unit;
  float above = TILE / 2.0 * (float(gl_InstanceID) - 1.0);
  if (above > fallen / radius + TILE) size = 0.0;
  place(head + vec3(0.0, above * radius, 0.0));
  if (size == 0.0) gl_Position = NOWHERE;
  gl_PointSize = TILE * radius * pixels_per_unit * view_projection[3].w / gl_Position.w;
  float snapped = smoothstep(7.0, 17.0, fallen / radius);
  v_drop = vec3(above, fallen / radius, 0.13 - 0.27 * snapped);
  v_colour = vec4(tinted || colour.a > 0.0 ? surface_colour(colour) : vec3(1.0), size);
  v_heat = glow * exp(-0.4 * age);
}
