// Swells the surface. src/scene/plan.c relies on how far it can.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 normal;

out vec3 v_world, v_rest, v_normal;
#ifdef FITTED
centroid
#endif
out vec3 v_from_centre;
out vec2 v_uv;
out vec4 v_colour;
#ifdef GRAIN
out vec3 v_grain;
#endif
#ifdef POLISHED
out float v_tilt; // Apart from the normal, which a flat face leaves at 0.
out float v_behind; // From 0 on the face to 1 at the back of a wall.
#endif
#ifdef TRAIL
centroid out float v_outside_trail;
#endif

// Inside and outside the pointer's reach the logo is drawn by different programs, which must agree.
invariant gl_Position;

void main() {
  float swelling = 0.0;
#if defined(POINTER) && !defined(MASK_VIEW)
  vec3 unswollen = (model * vec4(position, 1.0)).xyz;
  swelling = field(unswollen, balls[0]);
#ifdef TRAIL
  v_outside_trail = outside_trail(unswollen.xy);
  swelling = with_trail(swelling, v_outside_trail);
#endif
  swelling = mix(swelling, smoothstep(0.15 - 0.2 * gaping, 0.8 - 0.25 * gaping, swelling), sag) * offset_distance;
#endif
#ifdef PROGRESS
  float beyond_cut = map_at(position, uv) - amount - 0.5;
  swelling += swell * onset * afterglow * (1.0 - smoothstep(0.0, 0.15 - 0.08 * softness * sparseness + edge_width, abs(beyond_cut)));
#endif
  v_world = (model * vec4(position + direction * swelling * (1.0 - sag), 1.0)).xyz;
  v_from_centre = as_reached(v_world - balls[0].xyz) / transition_size;
  v_normal = mat3(model) * normal;
#ifdef POLISHED
  // Each line has a dome of its own in place of the logo's, and faces the eye, and so has a horizon.
  vec2 line = line_at(position.y);
  v_tilt = 0.46 * (0.5 - (position.y - box.y) / box.w) + (pictured ? 0.76 : 0.46) * (up_its_line(position.y) - 0.5) - 0.07 * (line.x + 0.5 * line.y);
#endif
  if (sag > 0.0) {
    // What melts slumps unevenly, a letter most at its foot, and its reflections run with it.
    float slump = (0.65 * sag + 0.35 * softness) * swelling * (0.78 + 0.22 * sin(11.0 * v_world.x / brush_scale)) *
                  (1.0 - 0.7 * softness * up_its_line(position.y));
    v_world.y -= slump;
#ifdef POLISHED
    v_tilt += 1.8 * softness * slump / brush_scale;
#endif
  }
#ifdef GRAIN
  v_grain = (to_grain * vec4(v_world, 1.0)).xyz;
#endif
  v_rest = position;
  v_uv = uv;
  v_colour = colour;
  vec3 world = v_world;
#ifdef POLISHED
  // Content is flat, and seen from the front. Its walls are layers of it, which slant away behind.
  v_behind = float(layers - gl_InstanceID) / max(float(layers), 1.0);
  world += v_behind * wall * vec3(0.8, -0.6, -0.2);
#endif
  gl_Position = view_projection * vec4(world, 1.0);
}
