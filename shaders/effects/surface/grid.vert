// Two vertices for each line along y, and then the same along x.
out vec4 v_colour;

const int LINES = 101, IN_A_UNIT = 10;
const vec4 X_AXIS = vec4(0.95, 0.3, 0.3, 0.9), Y_AXIS = vec4(0.3, 0.8, 0.4, 0.9);
const vec4 UNIT = vec4(0.5, 0.5, 0.5, 0.6), TENTH = vec4(0.5, 0.5, 0.5, 0.18);

void main() {
  int line = gl_VertexID / 2 % LINES - LINES / 2;
  bool along_x = gl_VertexID >= 2 * LINES;
  vec2 place = vec2(line, gl_VertexID % 2 == 0 ? -LINES / 2 : LINES / 2) / float(IN_A_UNIT);
  v_colour = line == 0 ? (along_x ? X_AXIS : Y_AXIS) : abs(line) % IN_A_UNIT == 0 ? UNIT : TENTH;
  gl_Position = view_projection * vec4(along_x ? place.yx : place, 0.0, 1.0);
}
