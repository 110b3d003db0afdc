// The grains that have yet to leave.
vec4 effect(vec2 p, float time) {
  vec2 cell = floor(p / cell_size);
  return flown_by(cell, chances(cell, 0)) > 0.0 ? vec4(0.0) : source(p, 0.0);
}
