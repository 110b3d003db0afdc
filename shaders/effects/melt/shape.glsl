// What melts stays, soft, where fire would have cut it, and slumps where it would have swollen.

// A trail may leave it whole. A cut would leave scraps in the air.
float molten_trail(float gone, float outside) {
  return REVEAL ? with_trail(gone, outside) : max(gone, trail_depth * with_trail(0.0, outside));
}
#define with_trail molten_trail

// Its cut is a smooth wave, and may go from the top of a line down, or tips would be left in the air.
float molten_level(vec3 rest) {
  const vec2 LONG_WAVE = vec2(9.0, 5.0), SHORT_WAVE = vec2(21.0, 4.0);
  vec2 spot = rest.xy / brush_scale;
  float waves = 0.04 * sin(LONG_WAVE.x * spot.x + 2.0 * sin(LONG_WAVE.y * spot.y)) + 0.024 * sin(dot(spot, SHORT_WAVE));
  float up = up_its_line(rest.y);
  return mix(cut_level(rest), melting_level + waves, melted) - sloping * up - topping * smoothstep(0.66, 1.0, up);
}
#define cut_level molten_level

// Smoke and drops leave from the liquid that lies ahead of the cut.
float liquid_level(vec3 rest) {
  return molten_level(rest) - liquid_ahead;
}
#define leaving_level liquid_level

// It slumps unevenly, and a letter most at its foot.
vec3 slumped(vec3 rest, vec3 direction, float reached, float pushed) {
  reached = mix(reached, smoothstep(slump_start, 0.75, reached), melted);
  pushed = swell * pow(pushed / (swell + TINY), slump_power);
  vec3 world = swollen(rest, direction * (1.0 - melted), reached, pushed);
  float uneven = (0.78 + 0.22 * sin(11.0 * world.x / brush_scale)) * (1.0 - foot_slump * up_its_line(rest.y));
  world.y -= slump * (reached * offset_distance + pushed) * uneven;
  return world;
}
#define swollen slumped
