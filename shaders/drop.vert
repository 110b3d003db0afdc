// A drop that gathers at the cut, hangs by a thinning neck, and falls. Each instance is a ball on the way
// from its head to where it left, and liquid.frag joins them.
const float BALLS = 20.0;

void main() {
  gl_Position = NOWHERE;
  gl_PointSize = 1.0;
  vec4 own = random(0), more = fract(own.wzyx * 251.0);
  vec3 start = (model * vec4(position, 1.0)).xyz;
  if (distance(start, smoking.xyz) > smoking.w) return;
  float cut = ragged_cut(position) - 0.08, grey = map_at(position, uv) - 0.51;
  Birth birth;
  if (own.x < 0.06) birth = first_flight(position, start, cut, grey, true);
  else birth = smouldering(start, cut, grey, own.z);
  // Only the rim has anything to drip from.
  if (birth.amount == 0.0 || birth.depth > 0.17) return;

  float age = birth.age + 0.001, back = float(gl_InstanceID) / BALLS;
  float falling = max(age - 0.1 - 0.7 * own.y, 0.0);
  float fallen = 0.26 * age + 1.2 * falling * falling;
  // The neck snaps, and its end catches up with the head.
  float tail = fallen * (1.0 - smoothstep(0.25, 0.7, fallen) * 0.85);
  vec3 way = vec3(birth.thrown * 0.2 * (1.0 - exp(-2.2 * age)) - vec2(0.0, fallen), 0.0) * brush_scale;
  float size = place(start + way) * smoothstep(0.0, 0.15, age) * smoothstep(0.0, 0.5, EMBER_LIFE - age);
  place(start + way * (1.0 - back * tail / fallen));
  size *= mix(0.42, 0.7 + 0.8 * own.w * own.w, exp(-7.0 * back) + 0.7 * pow(back, 6.0) * exp(-3.0 * falling)) * normal.w * min(birth.amount, 1.0);
  gl_PointSize = max((0.125 * pixels_per_unit * brush_scale + 2.5) * size, 1.0);
  float heat = exp(-0.3 * age - (2.2 + 4.0 * more.x) * (fallen - back * tail));
  v_colour = vec4(edge_colour.rgb * glow * heat, 1.0) * clamp(gl_PointSize - 1.0, 0.0, 1.0) * (back == 0.0 ? 0.9 : min(1.8 * tail, 0.5)) / RANGE;
}
