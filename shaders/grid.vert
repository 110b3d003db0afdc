// Two vertices for each of 101 lines along y, and then the same along x.
out vec4 v_colour;

void main() {
  int line = gl_VertexID / 2 % 101 - 50;
  bool along_x = gl_VertexID >= 202;
  vec2 place = vec2(0.1 * float(line), gl_VertexID % 2 == 0 ? -5.0 : 5.0);
  vec4 axis = along_x ? vec4(0.95, 0.3, 0.3, 0.9) : vec4(0.3, 0.8, 0.4, 0.9);
  v_colour = line == 0 ? axis : vec4(0.5, 0.5, 0.5, abs(line) % 10 == 0 ? 0.6 : 0.18);
  gl_Position = view_projection * vec4(along_x ? place.yx : place, 0.0, 1.0);
}
