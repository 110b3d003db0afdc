// A particle is a sample of the surface. It has no state: its flight is a function of the history.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 normal; // Its fourth number is the opacity there.

out vec4 v_colour;
out vec3 v_shape; // Half the streak, and its half width, in a sprite from -1 to 1.

// The same for a sample in every frame. Each copy of it has its own.
vec4 own_chances() {
  const int MOST_SAMPLES = 65536;
  return random(gl_VertexID + MOST_SAMPLES * gl_InstanceID);
}

// Four more, from their lower digits.
vec4 more_chances(vec4 chances) {
  return fract(chances.wzyx * 251.0);
}

vec3 surface_colour(vec4 sampled) {
  if (TEXTURED) return textureLod(surface_image, texture_place(surface_image, position, uv), 0.0).rgb * (tinted ? ink.rgb : vec3(1.0));
  return tinted || sampled.a == 0.0 ? ink.rgb : sqrt(sampled.rgb);
}

// Gives how much of it shows. It fades before the canvas ends, and where that has a bleed, only within it.
float place(vec3 world) {
  const float EARLIEST = 0.78, LATEST = 0.94, END = 0.97;
  gl_Position = view_projection * vec4(world, 1.0);
  vec2 fade = box_share.x < 1.0 ? clamp(box_share, EARLIEST, LATEST) : vec2(EARLIEST);
  vec2 inside = 1.0 - smoothstep(fade, vec2(END), abs(gl_Position.xy / gl_Position.w));
  return inside.x * inside.y * dustiness;
}

// How fast a click throws it, in the world.
vec2 blast(vec3 rest) {
  vec2 away = rest.xy - map_circle.xy;
  return mat2(model) * away * map_circle.w / (length(away) + 0.2);
}

// Makes it a round speck of this many pixels.
void speck(vec4 shade, float pixels) {
  gl_PointSize = pixels;
  v_shape = vec3(0.0, 0.0, 1.25);
  v_colour = shade;
}

// Makes it a spark, which has a streak behind it. Both are in scene units.
void spark(vec4 shade, float width, vec2 streak) {
  // One that is narrower would flicker, so it is fainter instead.
  const float LEAST_PIXELS = 1.8, LEAST_ALPHA = 0.004;
  float wanted = width * ember_size * pixels_per_unit * light_scale, pixels = max(wanted, LEAST_PIXELS);
  streak *= pixels_per_unit * light_scale;
  gl_PointSize = pixels + length(streak);
  v_shape = vec3(streak.x, -streak.y, pixels) / gl_PointSize;
  v_colour = vec4(shade.rgb, shade.a * wanted / pixels);
  if (v_colour.a < LEAST_ALPHA) gl_Position = NOWHERE;
}
