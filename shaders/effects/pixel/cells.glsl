// Square cells, in three sizes. They coarsen, step away along the grid, and go out one by one.
vec4 effect(vec2 p, float time) {
  const vec3 STARTS = vec3(0.06, 0.3, 0.56); // The amounts from which each size is used.
  const vec2 GOES = vec2(0.35, 1.0), LIT_FROM = vec2(0.08, 0.4);
  const float SPREAD = 0.2, STEPS_A_SECOND = 2.5, ACCENTS = 0.14, DIMMED = 0.55, GAP = 0.07;
  for (int level = 2; level >= 0; level--) {
    float size = cell_size * float(1 << level);
    vec2 cell = floor(p / size), centre = (cell + 0.5) * size;
    vec4 own = chances(cell, level);
    float gone = amount(centre);
    if (gone <= STARTS[level] + SPREAD * own.x) continue;

    // Each cell keeps its own beat.
    vec4 now = chances(cell, 1 + level + 4 * int(time * STEPS_A_SECOND + own.y));
    if (gone >= mix(GOES.x, GOES.y, sqrt(mix(own.z, now.z, 0.5 * min(swirl, 1.0))))) return vec4(0.0);
    vec2 steps = round(gone * gone * (drift(centre, time) / size + 3.0 * swirl * (now.xy - 0.5)));
    vec4 colour = source(centre - steps * size, size);
    float opacity = max(opacity_around(centre - steps * size, size), colour.a);
    if (colour.a < opacity * mix(LIT_FROM.x, LIT_FROM.y, own.w)) return vec4(0.0);
    colour *= opacity / colour.a;
    if (now.w < ACCENTS * smoothstep(0.0, 0.5, gone) * 2.0) colour = edge_is_source ? colour * DIMMED : accented(colour, 1.0);
    vec2 within = (p - cell * size) * ld_scale;
    return min(within.x, within.y) < round(GAP * size * ld_scale + 0.5 * gone - 0.5 * STARTS.y) ? vec4(0.0) : colour;
  }
  return source(p, 0.0);
}
