// Two triangles for each cell of a jittered grid. Each is rigid: it turns about its own axis as it flies.
out vec2 v_home;
out vec3 v_corner; // 1 at a corner, and 0 along the side that faces it.
flat out vec4 v_light; // Its shade, its glint, how far it has broken away, and its opacity.

vec2 node(vec2 cell) {
  const float JITTER = 0.68;
  return (cell + JITTER * (chances(cell, 0).xy - 0.5)) * cell_size;
}

vec3 turned(vec3 point, vec3 axis, float angle) {
  return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}

void main() {
  const int VERTICES = 6, CORNERS = 3;
  const vec3 LAMP = vec3(-0.42, -0.56, 0.71);
  const vec2 TURNS = vec2(2.0, 7.0), SHRINKS = vec2(0.7, 0.95);
  const float SCATTER = 0.9, WOBBLE = 0.8, BOBBING = 0.15, BOB_RATE = 1.3,
    GLINT = 24.0, DARKEST = 0.62, CRACKED = 0.04, HOLDS = 0.2;
  int index = gl_VertexID / VERTICES, half_of = gl_VertexID / CORNERS % 2, corner = gl_VertexID % CORNERS;
  vec2 cell = first_cell + vec2(index % columns, index / columns);
  vec4 own = chances(cell, 1 + half_of), more = chances(cell, CORNERS + half_of);

  // One of the square's corners, which the cell's diagonal decides, and the two beside it.
  float right = float(half_of), low = chances(cell, 0).z < 0.5 ? right : 1.0 - right;
  vec2 corners[CORNERS] = vec2[](node(cell + vec2(right, low)), node(cell + vec2(1.0 - right, low)), node(cell + vec2(right, 1.0 - low)));
  vec2 centre = (corners[0] + corners[1] + corners[2]) / float(CORNERS);
  vec3 amounts = vec3(amount(corners[0]), amount(corners[1]), amount(corners[2]));
  // While any of it is intact, it stays.
  float gone = -brightest(-amounts);
  gone = mix(gone, dot(amounts, vec3(1.0)) / float(CORNERS), gone);
  gone = max(gone - HOLDS * own.x, 0.0) / (1.0 - HOLDS * own.x);
  float flown = gone * gone;

  vec3 axis = normalize(own.xyz - 0.5 + FAINT);
  float angle = flown * mix(TURNS.x, TURNS.y, own.w) + gone * sqrt(gone) * WOBBLE * swirl * sin(2.0 * ld_time + TURN * more.w);
  vec2 place = centre + flown * (drift(centre, ld_time) * (0.3 + 1.6 * more.z * more.z) + SCATTER * fling * (more.xy - 0.5 + BOBBING * swirl * sin(ld_time * vec2(1.0, BOB_RATE) + TURN * own.yz)));
  float size = 1.0 - smoothstep(mix(SHRINKS.x, SHRINKS.y, more.w), 1.0, gone);
  vec3 normal = turned(vec3(0.0, 0.0, 1.0), axis, angle);
  normal *= sign(normal.z);

  v_home = corners[corner];
  v_corner = vec3(equal(ivec3(corner), ivec3(0, 1, 2)));
  float broken = smoothstep(0.0, CRACKED, gone);
  v_light = vec4(mix(DARKEST, 1.0, min(max(dot(normal, LAMP), 0.0) / LAMP.z, 1.0)), broken * pow(max(dot(normal, LAMP), 0.0), GLINT), broken, ld_room(place));
  gl_Position = on_screen(flown > 0.0 ? place + turned(vec3(v_home - centre, 0.0), axis, angle).xy * size : v_home);
  if (brightest(amounts) == 0.0 || size == 0.0) gl_Position = NOWHERE;
}
