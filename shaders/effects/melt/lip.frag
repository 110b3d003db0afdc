// The liquid that lies on the surface near the cut, as shade.frag reads it.
void main() {
  const vec3 MEANDER = vec3(9.0, 5.0, 1.3); // Across, up, and in time.
  const vec2 TOP_OF_HOLE = vec2(-0.45, 0.35);
  vec4 base = base_colour();
  float alpha = dissolved(base).a;
  vec2 spot = v_world.xy / brush_scale;
  float runs = streaking * sin(22.0 * spot.x + 1.6 * sin(dot(vec3(spot, clock.y), MEANDER)));
  float near = warmth * (1.0 + 0.5 * runs);
  float mass = lip_mass * smoothstep(lip_start, lip_end, near) * (1.0 + runs);
  if (POINTER) mass *= 1.0 - draining * rising(TOP_OF_HOLE, v_from_centre.y);
  vec3 colour = liquid_colour(base.rgb, smoothstep(heat_start, 1.0, near));
  fragment = vec4(colour * smoothstep(wet_start, wet_start + 0.3, near), 1.0) * mass * alpha / RANGE;
}
