// The flame mesh lies over the logo, and each node blows away as a particle from there would. It is what
// countless particles would look like. Each instance is a column of one layer.
uniform highp sampler2D input_image; // The logo's depth, at half size.
uniform vec4 per_draw; // In pixels, the mesh's corner and its spacing. Then its weight.

out vec2 v_birthplace;

const int LAYERS = 3; // What the cut has set free, and two that smoulder.

// The point of the logo at rest that this pixel sees, and its opacity, which fades across an outline.
vec4 seen_at(vec2 pixel) {
  const float STEPS = 8.0; // Within a texel, which any filter takes exactly, however large the texture has grown.
  vec4 depth = vec4(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 corner = (vec2(i % 2, i / 2) - 0.5) * max(per_draw.z, outline_blur * brush_scale * pixels_per_unit);
    vec2 texel = clamp(0.5 * pixel + corner, vec2(0.5), 0.5 * canvas - 0.5);
    depth += 0.25 * textureLod(input_image, round(STEPS * texel) / (STEPS * vec2(textureSize(input_image, 0))), 0.0);
  }
  mat4 to_screen = view_projection * model;
  vec3 projected = vec3(2.0 * pixel / canvas - 1.0, 1.0) * 2.0 * depth.g / (depth.r + TINY);
  return vec4(inverse(mat3(to_screen[0].xyw, to_screen[1].xyw, to_screen[2].xyw)) * (projected - to_screen[3].xyw), depth.a);
}

void main() {
  const float BEYOND_FAR = 1e6; // The far plane then leaves nothing of its triangles.
  gl_Position = vec4(0.0, 0.0, BEYOND_FAR, 1.0);
  int layer = gl_InstanceID % LAYERS;
  v_birthplace = per_draw.xy + per_draw.z * vec2(gl_InstanceID / LAYERS + gl_VertexID % 2, gl_VertexID / 2);
  v_colour = vec4(0.0);
  vec4 seen = seen_at(v_birthplace);
  if (seen.a == 0.0) return;

  vec3 rest = seen.xyz, start = (model * vec4(rest, 1.0)).xyz;
  float level = leaving_level(rest), grey = leaving_grey(rest);
  Puff puff;
  if (layer == 0) puff = flared(set_free(last_crossing(start, level, grey, true), rest), rest);
  else puff = smouldering(start, level, grey, 0.5 * float(layer));
  vec2 pull;
  float age = puff.age, vigour = vigour_at(start, clock.y - age, pull), spent = age / life_of(vigour);
  if (spent > 1.1 || puff.amount == 0.0) return;

  vec3 world = drift(start, puff.thrown * (0.5 + vigour), pull, 0.6 + 0.7 * vigour, age, clock.y - age);
  float threads = 0.25 + 1.5 * noise_at(start * vec3(3.0, 0.5, 0.0), brush_scale);
  // Thin strokes burn as one band, or each would be a dab of its own.
  float fuel = mix(seen.a * seen.a, smoothstep(0.0, 0.4, seen.a) * (band_fuel + 0.38 * vigour * vigour), banding);
  v_colour = flame(age, spent, vigour);
  v_colour.a *= airborne(puff, start, world, spent, vigour) * kindled(puff, vigour) * fuel * threads * per_draw.w;
  // Where only strong flame shows, old folds would be wires.
  v_colour.a *= (layer > 0 ? 0.5 : 0.65) * (1.0 + sifting * (0.3 - smoothstep(0.5, 1.0, spent)));
}
