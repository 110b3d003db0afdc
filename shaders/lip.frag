// The liquid that lies on the surface near the cut, as melt.frag reads it.
void main() {
  vec4 painted = paint();
  float alpha = dissolved(painted).a;
  vec2 spot = v_world.xy / brush_scale;
  float runs = sin(22.0 * spot.x + 1.6 * sin(9.0 * spot.x + 5.0 * spot.y + 1.3 * ember_times.y));
  float near = warmth + 0.03 * runs;
  float mass = 1.5 * wet * smoothstep(0.26 * gaping, 0.55 + 0.45 * gaping, near + 0.1 * gaping * runs * min(9.0 * warmth, 1.0)) * (1.0 + (0.33 - 0.2 * softness) * runs);
#ifdef PROGRESS
  // A model has level faces, over which a front would spread into a puddle.
  if (!pictured) mass *= 1.0 - 0.8 * gaping;
#endif
  // A letter turns liquid by degrees. Over a broad face that would be a blur.
  // Thin strokes of cold liquid would look like foil, so they turn later, and are hot when they do.
  float thin = pictured ? 0.25 * softness : 0.0;
  float opacity = smoothstep(0.12 - 0.12 * gaping, 0.4, near - 0.6 * thin);
  fragment = vec4(liquid_colour(painted.rgb, smoothstep(0.42 + 0.05 * gaping - 1.4 * thin, 1.02, near)) * opacity, 1.0) * mass * alpha / RANGE;
}
