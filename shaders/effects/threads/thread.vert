// A strip along each row of cells. It parts from the pointer, and waves.
out vec2 v_home;
out float v_across; // From its middle, in CSS pixels.

vec2 displaced(vec2 home, vec4 own) {
  const vec3 WAVES = vec3(3.1, 2.2, 5.3), RATES = vec3(1.6, 0.9, 2.3), HEIGHTS = vec3(0.5, 0.35, 0.16);
  const float LOOSE = 0.22, SLACK = 0.6;
  float gone = amount(home);
  vec3 phases = (home.x * WAVES + home.y * WAVES.yzx * vec3(1.0, -1.0, 0.5)) / unit - RATES * ld_time + TURN * LOOSE * gone * own.xyz;
  float rise = fling * (SLACK * push_at(home).y + swirl * dot(sin(phases), HEIGHTS) * SLACK) + breeze.y;
  return home + smoothstep(0.0, 1.0, gone) * vec2(0.0, rise);
}

void main() {
  float row = first_cell.y + float(gl_InstanceID), column = segment * (floor(first_cell.x / segment) + float(gl_VertexID / 2));
  vec2 home = vec2(column, row + 0.5) * cell_size, step_along = vec2(cell_size, 0.0);
  vec4 own = chances(vec2(0.0, row), 0);
  vec2 place = displaced(home, own), along = normalize(displaced(home + step_along, own) - displaced(home - step_along, own));
  v_across = (gl_VertexID % 2 == 0 ? -0.5 : 0.5) * (cell_size + 1.0 / ld_scale);
  v_home = home;
  gl_Position = on_screen(place + v_across * vec2(-along.y, along.x));
}
