// An ember is a point of the surface. It has no state: its flight is a function of the history.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
#ifdef TRANSITION
layout(location = 5) in vec3 destination;
layout(location = 8) in vec4 destination_colour;
#endif

out vec4 v_colour;
out vec3 v_shape; // Half the streak, and its half width, in a sprite from -1 to 1.

const float TURN = 6.2831853;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// Four numbers from 0 to 1 that are this ember's own.
vec4 random() {
  uvec4 bits = uint(gl_VertexID + 1) * uvec4(0x2c1b3c6du, 0x297a2d39u, 0x85ebca6bu, 0xc2b2ae35u);
  bits = (bits ^ bits >> 15u) * 0x7feb352du;
  bits = (bits ^ bits >> 13u) * 0x846ca68bu;
  return vec4(bits >> 8u) / 16777216.0;
}

// No component varies along its own axis, so the air neither gathers nor thins: it only swirls.
// Rates are whole tenths, so that ember_times.y wraps unseen.
vec3 eddies(vec3 at) {
  return sin(at.yzx * 2.3 + ember_times.y * vec3(0.9, 0.7, 0.5)) * cos(at.zxy * 1.9 - ember_times.y * 0.6) +
         0.5 * sin(at.yxx * 6.1 + at.zzy * 4.3 - ember_times.y * vec3(1.3, 1.7, 1.1));
}

vec3 swirl(vec3 at, float reach) {
  at += eddies(at) * reach;
  return at + eddies(at) * reach;
}

vec3 surface_colour(vec4 sampled) {
  vec3 own = tinted || sampled.a == 0.0 ? ink.rgb : sqrt(sampled.rgb);
#ifdef TEXTURED
  own = textureLod(surface_image, image_place(position, uv), 0.0).rgb * (tinted ? ink.rgb : vec3(1.0));
#endif
  return own;
}

vec3 flare() {
  return mix(edge_colour.rgb, white_hot(), glow);
}

// `blur` is how far the ember moves while the shutter is open.
void emit(vec3 world, vec2 blur, vec3 shade, float alpha, float size) {
  gl_Position = view_projection * vec4(world, 1.0);
  // They fade before the canvas ends, and where it has a bleed, only within that.
  vec2 fade = box_share.x < 1.0 ? clamp(box_share, 0.78, 0.94) : vec2(0.78);
  vec2 inside = 1.0 - smoothstep(fade, vec2(0.97), abs(gl_Position.xy / gl_Position.w));
  // A square logo has far more surface than a word, for the same number of embers.
  size *= clamp(sqrt(box.z * box.w / 2.6), brush_scale, 1.6 * brush_scale);
  // An ember narrower than a pixel or two would flicker, so it is fainter instead.
  float wanted = 0.013 * size * ember_size * pixels_per_unit;
  float width = max(wanted, 1.8);
  vec2 streak = blur * pixels_per_unit * min(1.0, 0.07 * brush_scale / (length(blur) + 1e-6));
  gl_PointSize = width + length(streak);
  v_shape = vec3(streak.x, -streak.y, width) / gl_PointSize;
  v_colour = vec4(shade, alpha * inside.x * inside.y * wanted / width);
  if (v_colour.a < 0.004) gl_Position = NOWHERE;
}

#ifdef TRANSITION
// The progress at which the cut passes this grey.
float progress_at(float grey) {
  return (grey + edge_width) / (1.0 + edge_width);
}

void main() {
  vec4 own = random();
  float leaves = 0.5 * progress_at(map_at(position, uv, from_box, vec2(1.0, 0.0)));
  float lands = 1.0 - 0.5 * progress_at(map_at(destination, uv, to_box, vec2(-1.0, 0.0)));
  float flown = clamp((transition - leaves) / max(lands - leaves, 0.01), 0.0, 1.0);
  float height = sin(flown * TURN / 2.0);

  vec3 world = (model * vec4(mix(position, destination, smoothstep(0.0, 1.0, flown)), 1.0)).xyz;
  world += height * (0.2 * (own.xyz - 0.5) + vec3(0.0, 0.1, 0.0));
  vec3 carried = mix(surface_colour(colour), surface_colour(destination_colour), smoothstep(0.3, 0.7, flown));
  vec3 shade = mix(carried, mix(edge_colour.rgb, flare(), own.y), smoothstep(0.3, 1.0, height) * own.x);
  emit(swirl(world, 0.11 * height), vec2(0.0), shade, dust_onset * smoothstep(0.0, 0.1, height), 0.8 + 1.2 * own.w * own.w);
}
#else
// Above zero once this ember's piece of surface has vanished. Under a still pointer the grains come
// and go, and so does the threshold, which keeps a few embers leaving.
float vanished(int then, vec3 world, float grey, vec4 own) {
  float flicker = 0.2 * sin(TURN * ((ember_times.x - states[then].w) / EMBER_LIFE + own.z));
  float by_pointer = pow(field(world, balls[then]), 0.4) - mix(0.35, 0.8, own.y) + flicker;
  return max(by_pointer, states[then].z + 0.5 - grey);
}

// Where an ember that left `world` is, `age` seconds later. Light ones go further.
vec3 flight(vec3 world, vec2 velocity, vec4 own, float age) {
  world /= brush_scale;
  velocity /= brush_scale;
  float thrown = 1.0 - exp(-2.5 * age);
  float lightness = 0.5 + 0.6 * own.w + 0.9 * pow(own.w, 12.0);
  world += (mat3(model) * direction * 0.05 + (fract(own.xyz * 97.0) - 0.5) * 0.09) * thrown;
  world.xy += (velocity * 0.13 * thrown + wind * (age - 0.25 * thrown)) * lightness;
  return swirl(world, 0.12 * age) * brush_scale;
}

void main() {
  vec4 own = random();
  vec3 world = (model * vec4(position, 1.0)).xyz;
  float grey = map_at(position, uv, box, map_slope);
  float life = EMBER_LIFE * mix(0.3, 1.0, own.x * own.x);

  float age = life;
  int birth = 0;
  float later = vanished(0, world, grey, own);
  for (int i = 1; i < HISTORY_LENGTH && states[i - 1].w < life; i++) {
    float earlier = vanished(i, world, grey, own);
    if (earlier <= 0.0 && later > 0.0) {
      age = mix(states[i].w, states[i - 1].w, earlier / (earlier - later));
      birth = i;
    }
    later = earlier;
  }

  float spent = min(age / life, 1.0);
  world += mat3(model) * direction * max(offset_distance * field(world, balls[birth]), swell);
  vec3 now = flight(world, states[birth].xy, own, age);
  vec3 before = flight(world, states[birth].xy, own, age - 0.04);

  // The surface's colour, a flare, the edge's colour, and then ever darker.
  vec3 shade = mix(surface_colour(colour), flare(), smoothstep(0.0, 0.14, spent));
  shade = mix(shade, edge_colour.rgb, smoothstep(0.08, 0.3 + 0.5 * own.z * own.z, spent));
  shade *= 1.0 - 0.35 * smoothstep(0.5, 1.0, spent);
  float twinkle = 0.85 + 0.15 * sin(TURN * own.y * 9.0 + age * 19.0);
  float alpha = smoothstep(0.0, 0.04, age) * (1.0 - smoothstep(0.4, 1.0, spent)) * twinkle;
  // Most are dust. The few that are sparks are larger, and leave streaks.
  float spark = pow(own.w, 24.0);
  emit(now, (now - before).xy * glow * (0.15 + 1.3 * spark), shade, alpha, 0.55 + 0.3 * own.y + spark);
}
#endif
