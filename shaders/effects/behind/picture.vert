layout(location = 0) in vec3 position;
layout(location = 2) in vec2 uv;

out vec2 v_uv;
out float v_gone;

void main() {
  vec4 world = model * vec4(position, 1.0);
  v_gone = field(world.xyz, balls[0]);
  if (TRAIL) v_gone = with_trail(v_gone, outside_trail(world.xy));
  v_uv = uv;
  gl_Position = view_projection * world;
}
