// Swells the surface. src/scene/plan.c relies on how far it can.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 normal;

out vec3 v_world, v_rest, v_normal, v_noise;
#ifdef FITTED
centroid out vec3 v_from_centre;
#else
out vec3 v_from_centre;
#endif
out vec2 v_uv;
out vec4 v_colour;
out float v_tilt; // Apart from the normal, which a flat face leaves at 0.
out float v_behind; // From 0 on the face to 1 at the back of a wall.
centroid out float v_outside_trail;

// Inside and outside the pointer's reach the logo is drawn by different programs, which must agree.
invariant gl_Position;

void main() {
  vec3 unswollen = (model * vec4(position, 1.0)).xyz;
  float reached = POINTER ? field(unswollen, balls[0]) : 0.0, pushed = 0.0;
  if (TRAIL) reached = with_trail(reached, v_outside_trail = outside_trail(unswollen.xy));
  if (PROGRESS) pushed = swell * onset * afterglow * (1.0 - smoothstep(0.0, 0.15 + edge_width, abs(map_at(position, uv) - map_level - 0.5)));
  v_world = swollen(position, direction, reached, pushed);
  v_from_centre = as_reached(v_world - balls[0].xyz) / transition_size;
  v_noise = (to_noise * vec4(v_world, 1.0)).xyz;
  v_normal = mat3(model) * normal;
  v_rest = position;
  v_uv = uv;
  v_colour = colour;
  vec3 world = v_world;
#ifdef POLISHED
  // Each line has a dome of its own in place of the logo's, and faces the eye, and so has a horizon.
  // Reflections run with what slumps.
  vec2 line = line_at(position.y);
  v_tilt = dome * (0.5 - within_box(position).y) + line_dome * (up_its_line(position.y) - 0.5) -
           0.07 * (line.x + 0.5 * line.y) + running * (unswollen.y - v_world.y) / brush_scale;
  // Content is flat, and seen from the front. Its walls are layers of it, which slant away behind.
  const vec3 SLANT = vec3(0.8, -0.6, -0.2);
  v_behind = float(layers - gl_InstanceID) / max(float(layers), 1.0);
  world += v_behind * wall * SLANT;
#endif
  gl_Position = view_projection * vec4(world, 1.0);
}
