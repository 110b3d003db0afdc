// A drop that gathers at the cut, hangs by a thinning neck, and falls. Each instance is a quad around one.
uniform mediump sampler2D input_image; // The lip, at half the size of the liquid.

out vec2 v_place; // From the middle of its head, in drop radii.
out vec4 v_drop; // In those, its radius and its fall. Then its own twist, and how far its neck has snapped.
out vec2 v_state; // How much of it there is, and the heat of its head.

// Drops keep to lanes, in which they fuse. Side by side they would tangle. The lanes are the camera's, so that
// the walls of a model share them. Moves a drop into the nearest, and gives how much of it is left: none where it
// would change lanes as the logo turns, or would hang beside a thin stroke.
float into_lane(inout vec3 world, out float twist) {
  const float PITCH = 3.2, GOLDEN = 0.618;
  float pitch = PITCH * drop_radius * (view_projection * vec4(world, 1.0)).w / view_projection[3].w;
  float lane = round(world.x / pitch), off = lane - world.x / pitch;
  twist = fract(GOLDEN * lane);
  float aside = off + 0.5 * (twist - 0.5);
  world.x += aside * pitch;
  return 1.0 - smoothstep(0.47, 0.5, max(abs(off), lane_narrowing * abs(aside)));
}

// How much of a lip there is to hang from at a point, or just above it, from 0 to 1.
float hold_at(vec3 root) {
  vec4 seen = view_projection * vec4(root, 1.0);
  vec2 size = 0.5 * canvas * drop_texels / (drop_radius * pixels_per_unit), texel = 0.5 * size * (1.0 + seen.xy / seen.w);
  float lip = 0.0;
  for (float up = 0.0; up <= 1.0; up += 0.25)
    lip += texelFetch(input_image, ivec2(clamp(texel + vec2(0.0, drop_texels * up), vec2(0.0), size - 0.5)), 0).a;
  return min(1.3 * RANGE * lip, 1.0);
}

// Places the corner of a quad around a head and `fall` radii of neck.
void place_quad(vec3 head, float fall) {
  const float MARGIN = 3.0;
  v_place = vec2(gl_VertexID % 2 == 0 ? -MARGIN : MARGIN, gl_VertexID < 2 ? -MARGIN : fall + MARGIN);
  // Only what is well in front of it hides it: it runs over the rest.
  place(head + vec3(0.0, 0.0, 0.8 * brush_scale));
  float depth = gl_Position.z / gl_Position.w;
  place(head + vec3(v_place * drop_radius, 0.0));
  gl_Position.z = depth * gl_Position.w;
}

struct Drop {
  float age; // Or for one that hangs, what would give its length.
  float amount;
  float depth; // How far within the cut it formed.
};

// One that only hangs from wherever the lip now is, so that a new lip is never bare.
Drop hanging(float depth, float chance) {
  float off_lip = (depth - 0.12) / 0.09, on_lip = max(1.0 - off_lip * off_lip, 0.0);
  return Drop((0.7 + 0.5 * sin(1.1 * clock.y + TURN * chance)) * on_lip * on_lip, min(10.0 * on_lip, 1.0), depth);
}

// One that gathers, hangs and falls.
Drop dripping(vec3 start, float level, float grey, float layer) {
  Peeling peel = peeling(start, level, grey, layer, 2.0);
  float depth = peel.burnt > 0.0 ? peel.burnt * front_depth : peel.depth;
  bool is_melting = (peel.burnt <= 0.0 || peel.rate > 0.0) && depth < deepest_drip;
  return Drop(peel.age, is_melting ? smoothstep(0.0, 0.01, depth) : 0.0, depth);
}

void main() {
  const float GRAVITY = 1.3, CREEP = 0.58;
  const vec2 LETS_GO = vec2(0.4, 1.5), SNAPS = vec2(15.0, 28.0); // Seconds, and radii.
  gl_Position = NOWHERE;
  vec4 own = random(gl_InstanceID);
  vec3 start = (model * vec4(position, 1.0)).xyz;
  float twist, kept = into_lane(start, twist);
  if (kept == 0.0 || distance(start, recent.xyz) > recent.w || (mat3(model) * direction).z < least_facing) return;
  float level = RAGGED ? leaving_level(position) - drip_ahead : 0.05; // Grains go sooner.
  float grey = map_at(position, uv) - 0.52 - 0.3 * drip_ahead, burnt = max(map_level - grey, 0.0);
  float by_ball = field(start, balls[0]), gone = by_ball;
  if (TRAIL) gone = with_trail(gone, outside_trail(start.xy));
  // A front that runs along a line soon leaves a drop with nothing above it, so there they hang.
  bool at_front = burnt > 0.0 && hangs_at_front, under_pointer = burnt == 0.0 && !front_moves && own.x > 0.55;
  bool hangs = at_front || under_pointer;
  vec2 line = line_at(position.y);
  // Many drips from an upper line would tangle with the one below.
  if (line.x > box.y && twist < upper_thinning && !(under_pointer && gone == by_ball)) return;
  Drop drop = dripping(start, level, grey, own.z);
  if (hangs) drop = hanging(at_front ? 0.03 + 1.7 * burnt : gone - level, own.y);
  if (drop.amount == 0.0) return;

  float age = drop.age, falling = hangs ? 0.0 : max(age - mix(LETS_GO.x, LETS_GO.y, own.y), 0.0);
  float fallen = (CREEP * sqrt(age) + GRAVITY * falling * falling) * brush_scale;
  vec3 head = start - vec3(0.0, fallen + 0.5 * offset_distance, 0.0);
  // A front that climbs takes the root with it.
  float fall = (fallen + (map_slope == vec2(0.0, 1.0) ? 1.2 * burnt * line.y : 0.0)) / drop_radius;
  float share = 0.4, heat = 0.9 * exp(-0.14 * age);
  if (burnt == 0.0) {
    // A hole overflows at its foot, and the cool fringe of a soft letter drips plain metal.
    share = overflow * (balls[0].y - start.y - 0.3 * brush_scale);
    heat *= 1.0 - cool_fringe * (1.0 - smoothstep(-0.05, 0.1, drop.depth));
  }
  float chosen = smoothstep(-0.075, 0.0, (share - more_chances(own).y) * (hole_thinning + front_thinning * burnt));
  float size = kept * place(head) * smoothstep(0.0, 0.25, min(age, PARTICLE_LIFE - age)) * normal.w * drop.amount * chosen;
  // A neck snaps when it is too long, or has nothing to hang from.
  float snapped = max(rising(SNAPS, fall), 1.0 - hold_at(head + vec3(0.0, fall * drop_radius, 0.0)));
  v_drop = vec4(mix(smallest_drop, 1.45, own.w * own.w), fall, twist, snapped);
  v_state = vec2(size * (1.0 - hole_thinning * snapped), heat);
  v_colour.rgb = mix(surface_colour(colour), vec3(1.0), 0.9); // Heat leaves only a tint of it.
  place_quad(head, fall);
}
