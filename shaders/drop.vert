// A drop that gathers at the cut, hangs by a thinning neck, and falls. Each instance is a quad around one.
uniform mediump sampler2D blurred; // The lip, at half the size of the liquid.

out vec2 v_place; // From the middle of its head, in beads.
flat out vec4 v_drop; // In beads, its radius and its fall. Then its own twist, and how far its neck has snapped.
flat out vec2 v_state; // How much of it there is, and the heat of its head.

// Drops keep to lanes, in which they fuse. Side by side they would tangle. The lanes are the
// camera's, so that the walls of a model share them. Moves a drop into the nearest, and gives how much of it
// is left: none where it would change lanes as the logo turns, or would hang beside a thin stroke.
float into_lane(inout vec3 world, out float twist) {
  float pitch = 3.2 * bead_size * (view_projection * vec4(world, 1.0)).w / view_projection[3].w, lane = round(world.x / pitch);
  twist = fract(0.618 * lane);
  float off = lane - world.x / pitch, aside = off + 0.5 * twist - 0.25;
  world.x += aside * pitch;
  return 1.0 - smoothstep(0.47, 0.5, max(abs(off), 1.9 * softness * abs(aside)));
}

// Of a drop that hangs from wherever the pointer's lip now is, so that a new lip is never bare.
Birth from_lip(float depth, float phase) {
  float off_lip = (depth - 0.12) / 0.09, on_lip = max(1.0 - off_lip * off_lip, 0.0);
  return Birth((0.7 + 0.5 * sin(1.1 * ember_times.y + phase)) * on_lip * on_lip, vec2(0.0), on_lip, depth);
}

// How much of a lip there is to hang from at a point, or just above it, from 0 to 1.
float hold_at(vec3 root) {
  vec4 seen = view_projection * vec4(root, 1.0);
  vec2 texel = (1.0 + seen.xy / seen.w) * canvas * 0.25 * bead / (bead_size * pixels_per_unit);
  float lip = 0.0;
  for (float i = 0.0; i < 5.0; i++) lip += texelFetch(blurred, ivec2(texel + vec2(0.0, 0.25 * bead * i)), 0).a;
  return min(1.3 * RANGE * lip, 1.0);
}

// Places the corner of a quad around a head and `fall` beads of neck.
void emit_drop(vec3 head, float fall) {
  v_place = vec2(gl_VertexID % 2 == 0 ? -3.0 : 3.0, gl_VertexID < 2 ? -3.0 : fall + 3.0);
  // Only what is well in front of it hides it: it runs over the rest.
  place(head + vec3(0.0, 0.0, 0.8 * brush_scale));
  float depth = gl_Position.z / gl_Position.w;
  place(head + vec3(v_place * bead_size, 0.0));
  gl_Position.z = depth * gl_Position.w;
}

void main() {
  gl_Position = NOWHERE;
  vec4 own = random(gl_InstanceID);
  vec3 start = (model * vec4(position, 1.0)).xyz;
  float twist, kept = into_lane(start, twist);
  if (kept == 0.0 || distance(start, smoking.xyz) > smoking.w || (mat3(model) * direction).z < 0.14 + 0.42 * gaping) return;
  float cut = leaving_cut(position) - 0.2 * softness * sparseness, grey = leaving_grey(position) - 0.02;
#ifndef RAGGED
  cut = 0.05; // Grains go sooner.
#endif
  float by_ball = field(start, balls[0]), now = by_ball;
#ifdef TRAIL
  now = with_trail(now, outside_trail(start.xy));
#endif
  // Most gather, hang and fall. Some fall at once, as the cut takes what they were part of. The rest only hang.
  bool sudden = own.x < 0.1 - 0.11 * gaping - 0.07 * sparseness, hanging = own.x > 0.55 && smoking.w < 1e8 && amount < grey;
  // A front that runs along thin strokes soon leaves a drop with nothing above it, so there they hang as from the pointer's lip.
  float depth = now - cut;
  if (amount > grey && softness * sparseness * abs(map_slope.x) > 0.5) hanging = !sudden, depth = 0.03 + 1.7 * (amount - grey);
  vec2 line = line_at(position.y);
  // Many drips from an upper line would tangle with the one below.
  if (line.x > box.y && twist < 1.1 * softness && !(hanging && now == by_ball && amount < grey)) return;
  Birth birth = from_lip(depth, 99.0 * own.y);
  if (sudden) birth = first_flight(position, start, cut + 0.1, grey, true);
  else if (!hanging) birth = smouldering(start, cut, grey, own.z);
  if (birth.amount == 0.0 || birth.depth > 0.14 + 0.2 * softness && !hanging) return;

  float age = birth.age, falling = hanging ? 0.0 : max(sudden ? age : age - 0.4 - 1.1 * own.y, 0.0);
  float fallen = ((0.55 + 0.1 * gaping) * sqrt(age) + 1.3 * falling * falling) * brush_scale;
  vec3 head = start - vec3(0.0, fallen + (0.2 + 0.3 * softness) * offset_distance, 0.0);
  // A front that climbs takes the root with it.
  float burnt = max(amount - grey, 0.0), climbed = map_slope == vec2(0.0, 1.0) ? burnt : 0.0;
  float fall = (fallen + 1.2 * climbed * line.y) / bead_size;
  float share = 0.4, heat = (0.8 + 0.2 * own.z) * exp(-0.14 * age);
  if (burnt == 0.0 && !sudden) {
    // A hole overflows at its foot, and a model has many walls to drip from. The cool fringe of a soft letter drips plain metal.
    share = (pictured ? 1.7 : 0.6) * (balls[0].y - start.y - 0.3 * brush_scale) - 0.03;
    heat *= 1.0 - softness * (1.0 - smoothstep(-0.05, 0.1, birth.depth));
  }
  float size = kept * place(head) * smoothstep(0.0, 0.2, age) * smoothstep(0.0, 0.3, EMBER_LIFE - age) * normal.w *
               min(10.0 * birth.amount, 1.0) * smoothstep(-0.075, 0.0, (share - fract(99.0 * own.z)) * (gaping * gaping + 9.0 * burnt * sparseness));
  // A neck snaps when it is too long, or has nothing to hang from.
  float snapped = max(smoothstep(15.0, 28.0, fall), 1.0 - hold_at(head + vec3(0.0, fall * bead_size, 0.0)));
  v_drop = vec4(0.2 + 0.3 * softness + (1.25 - 0.3 * softness) * own.w * own.w, fall, 99.0 * twist, snapped);
  v_state = vec2(size * (1.0 - 0.7 * gaping * snapped), heat);
  v_colour.rgb = surface_colour(colour) + 9.0; // Heat leaves only a tint of it.
  emit_drop(head, fall);
}
