// A node of a net that lies over the logo, and blows away as a grain from there would. It is what
// countless grains would look like.
uniform highp sampler2D blurred; // The logo's relief, at half size.
uniform vec4 per_draw; // In pixels, the net's corner and its spacing. Then its weight.

out vec2 v_birthplace;

// The point of the logo at rest that this pixel sees, and its opacity, which fades across an outline.
vec4 seen_at(vec2 pixel) {
  vec4 relief = vec4(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 texel = clamp(0.5 * pixel + (vec2(i % 2, i / 2) - 0.5) * max(per_draw.z, (0.025 + 0.07 * sparseness) * brush_scale * pixels_per_unit), vec2(0.5), 0.5 * canvas - 0.5);
    // In steps that any filter takes exactly, however large the texture has grown.
    relief += textureLod(blurred, round(8.0 * texel) / vec2(8 * textureSize(blurred, 0)), 0.0);
  }
  mat4 to_screen = view_projection * model;
  vec3 projected = vec3(2.0 * pixel / canvas - 1.0, 1.0) * 3.0 * relief.g / (relief.r + 1e-9);
  return vec4(inverse(mat3(to_screen[0].xyw, to_screen[1].xyw, to_screen[2].xyw)) * (projected - to_screen[3].xyw), relief.a / 4.0);
}

void main() {
  // So far off that the far plane leaves nothing of its triangles.
  gl_Position = vec4(0.0, 0.0, 1e6, 1.0);
  int sheet = gl_InstanceID % 3;
  v_birthplace = per_draw.xy + per_draw.z * vec2(gl_InstanceID / 3 + gl_VertexID % 2, gl_VertexID / 2);
  v_colour = vec4(0.0);
  vec4 seen = seen_at(v_birthplace);
  if (seen.a == 0.0) return;

  vec3 rest = seen.xyz, start = (model * vec4(rest, 1.0)).xyz;
  float cut = leaving_cut(rest), grey = leaving_grey(rest);
  Birth birth;
  if (sheet == 0) birth = flared(first_flight(rest, start, cut, grey, true), rest);
  else birth = smouldering(start, cut, grey, 0.5 * float(sheet));
  vec2 pull;
  float age = birth.age, vigour = vigour_at(start, ember_times.y - age, pull), spent = age / life_of(vigour);
  if (spent > 1.1 || birth.amount == 0.0) return;

  vec3 world = drift(start, birth.thrown * (0.5 + vigour), pull, 0.6 + 0.7 * vigour, age, ember_times.y - age);
  float threads = 0.25 + 1.5 * noise_at(start * vec3(3.0, 0.5, 0.0), brush_scale);
  // Thin strokes burn as one band, or each would be a dab of its own.
  float fuel = mix(seen.a * seen.a, smoothstep(0.0, 0.4, seen.a) * (0.3 - 0.18 * paleness + 0.38 * vigour * vigour), sparseness);
  v_colour = flame(age, spent, vigour);
  v_colour.a *= airborne(birth, start, world, spent, vigour) * kindled(birth, vigour) * fuel * threads * per_draw.w * (sheet > 0 ? 0.5 : 0.65);
  // On a pale page its old folds would be wires.
  v_colour.a *= 1.0 + paleness * (0.3 - smoothstep(0.55, 1.0, spent));
}
