// An ember is a point of the surface. It has no state: its flight is a function of the history.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 normal; // Its fourth number is the opacity there.
#ifdef MORPH
layout(location = 5) in vec3 destination;
layout(location = 8) in vec4 destination_colour;
#endif

out vec4 v_colour;
out vec3 v_shape; // Half the streak, and its half width, in a sprite from -1 to 1.

const float TURN = 6.2831853;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// Four numbers from 0 to 1 that are this ember's own.
vec4 random(int index) {
  uvec4 bits = uint(index + 1) * uvec4(0x2c1b3c6du, 0x297a2d39u, 0x85ebca6bu, 0xc2b2ae35u);
  bits = (bits ^ bits >> 15u) * 0x7feb352du;
  bits = (bits ^ bits >> 13u) * 0x846ca68bu;
  return vec4(bits >> 8u) / 16777216.0;
}

// No component varies along its own axis, so the air neither gathers nor thins: it only swirls.
// Rates are whole tenths, so that the time wraps unseen.
vec3 eddies(vec3 at, float time) {
  return sin(at.yzx * 2.3 + time * vec3(0.9, 0.7, 0.5)) * cos(at.zxy * 1.9 - time * 0.6) +
         0.5 * sin(at.yxx * 6.1 + at.zzy * 4.3 - time * vec3(1.3, 1.7, 1.1));
}

vec3 stirred(vec3 at, float reach, float time) {
  at += eddies(at, time) * reach;
  return at + eddies(at, time) * reach;
}

vec3 surface_colour(vec4 sampled) {
  vec3 own = tinted || sampled.a == 0.0 ? ink.rgb : sqrt(sampled.rgb);
#ifdef TEXTURED
  own = textureLod(surface_image, image_place(position, uv), 0.0).rgb * (tinted ? ink.rgb : vec3(1.0));
#endif
  return own;
}

vec3 flare() {
  return mix(ember_colour.rgb, white_hot(ember_colour.rgb), glow);
}

// Gives how much of it shows. It fades before the canvas ends, and where it has a bleed, only within that.
float place(vec3 world) {
  gl_Position = view_projection * vec4(world, 1.0);
  vec2 fade = box_share.x < 1.0 ? clamp(box_share, 0.78, 0.94) : vec2(0.78);
  vec2 inside = 1.0 - smoothstep(fade, vec2(0.97), abs(gl_Position.xy / gl_Position.w));
  return inside.x * inside.y * dustiness;
}

// How fast a click throws it, in the world.
vec2 blast(vec3 rest) {
  vec2 away = rest.xy - map_circle.xy;
  return mat2(model) * away * map_circle.w / (length(away) + 0.2);
}

// `blur` is how far the ember moves while the shutter is open.
void emit(vec3 world, vec2 blur, vec3 shade, float alpha, float size) {
  alpha *= place(world);
  // A square logo has far more surface than a word, for the same number of embers.
  size *= clamp(sqrt(box.z * box.w / 2.6), brush_scale, 1.6 * brush_scale);
  // An ember narrower than a pixel or two would flicker, so it is fainter instead.
  float wanted = 0.013 * size * ember_size * pixels_per_unit;
  float width = max(wanted, 1.8);
  vec2 streak = blur * pixels_per_unit * min(1.0, 0.07 * brush_scale / (length(blur) + 1e-6));
  gl_PointSize = width + length(streak);
  v_shape = vec3(streak.x, -streak.y, width) / gl_PointSize;
  v_colour = vec4(shade, alpha * wanted / width);
  if (v_colour.a < 0.004) gl_Position = NOWHERE;
}
