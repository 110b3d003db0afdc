// A grain of the picture, in its own colour. It scatters at once, and the wind takes it later.
out vec4 v_colour;

void main() {
  const float SCATTER = 0.5, FADES = 0.7, STIRRING = 0.35;
  gl_Position = NOWHERE;
  vec2 cell = first_cell + vec2(gl_VertexID % columns, gl_VertexID / columns), home = (cell + 0.5) * cell_size;
  vec4 own = chances(cell, 0), colour = source(home, cell_size);
  if (colour.a == 0.0) return;
  float flown = flown_by(cell, own);
  if (flown <= 0.0 || flown >= 1.0) return;

  vec4 more = chances(cell, 1);
  float lightness = 0.5 + more.z * more.z * 2.0, angle = TURN * more.x;
  vec2 place = home + flown * fling * (SCATTER * more.y * vec2(cos(angle), sin(angle)) + push_at(home) * 0.5 * lightness);
  place += flown * flown * lightness * breeze;
  for (int i = 0; i < 2; i++) place += flown * fling * STIRRING * eddies(place, 2.0 * ld_time);
  v_colour = accented(colour, smoothstep(0.0, 0.5, flown)) * (1.0 - smoothstep(FADES, 1.0, flown)) * ld_room(place);
  gl_Position = on_screen(place);
  gl_PointSize = cell_size * ld_scale;
}
