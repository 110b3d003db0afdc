// Where each effect takes the surface away.
uniform highp sampler2D noise_map, map_image, surface_image;

// As constants, these let the compiler leave out what only a melt needs.
#ifndef MELTS
#define sag 0.0
#define softness 0.0
#define gaping 0.0
#define holding 0.0
#define droop 1.0
#endif

// An offset from the pointer, as its reach counts it. A melt runs down, and a trail cuts right through a solid.
vec3 as_reached(vec3 offset) {
  if (droop > 1.0 && offset.y < 0.0) offset.y /= droop;
#ifdef TRAIL
  offset.z = 0.0;
#endif
  return offset;
}

// The pointer effect at a point of the world: 0 is untouched and 1 is gone.
float field(vec3 world, vec4 ball) {
  float outside = clamp((length(as_reached(world - ball.xyz)) - ball.w) / transition_size, 0.0, 1.0);
#ifdef REVEAL
  return outside;
#else
  return 1.0 - outside;
#endif
}

#ifdef TRAIL
// How far a point is outside the trail, seen from the front. It is negative within it.
float outside_trail(vec2 place) {
  float nearest = 1e3;
  vec3 last = vec3(0.0);
  for (int i = 0; i < trail_length; i++) {
    vec3 line = (last - trail[i].xyz) * trail[i].w;
    vec2 offset = as_reached(vec3(place - trail[i].xy, 0.0)).xy;
    // Leaning to the wider end keeps it round when the two ends are close.
    float along = (dot(offset, line.xy) + line.z * length(offset)) / (dot(line.xy, line.xy) + 1e-9);
    line *= clamp(along, 0.0, 1.0);
    nearest = min(nearest, distance(offset, line.xy) - line.z - trail[i].z);
    last = trail[i].xyz;
  }
  return nearest;
}

// Adds the trail to the pointer's field, at a point that is this far outside it.
float with_trail(float gone, float outside) {
  outside = clamp(outside / transition_size, 0.0, 1.0);
#ifdef REVEAL
  return min(gone, outside);
#else
  // A melt's trail leaves a bold word soft but whole. A cut would leave scraps in the air.
  return max(gone, (1.0 - outside) * (1.0 - 0.33 * holding));
#endif
}
#endif

// Where the page's images lie: on the model's own UVs, or else across its box.
vec2 image_place(vec3 rest, vec2 uv) {
  vec2 place = (rest.xy - box.xy) / box.zw;
  return own_uvs ? uv : vec2(place.x, 1.0 - place.y);
}

float noise_at(vec3 rest, float span) {
  return textureLod(noise_map, (rest.xy + map_shear * rest.z * vec2(0.71, 0.53)) / span, 0.0).r;
}

// The foot and the height of the line of words at `y`. Most logos are one line.
vec2 line_at(float y) {
  float foot = box.y, top = box.y + box.w;
  for (int i = 0; i < 4; i++) {
    if (gaps[i] > y) top = gaps[i];
    else foot = max(foot, gaps[i]);
  }
  return vec2(foot, top - foot);
}

// From 0 at the foot of its line to 1 at the top.
float up_its_line(float y) {
  vec2 line = line_at(y);
  return (y - line.x) / line.y;
}

// The pointer's field at which a ragged cut passes this point of the logo at rest.
float ragged_cut(vec3 rest) {
  float cut = 0.38 + 0.3 * noise_at(rest, 2.6 * brush_scale);
#ifdef MELTS
  vec2 spot = rest.xy / brush_scale;
  float waves = 0.04 * sin(9.0 * spot.x + 2.0 * sin(5.0 * spot.y)) + 0.024 * sin(21.0 * spot.x + 4.0 * spot.y);
  // Thin strokes and square logos go from the top down, or their tips would be left in the air.
  float up = up_its_line(rest.y);
  cut = mix(cut, 0.61 + waves, sag) + (0.27 - sparseness * (0.17 + 0.24 * up)) * softness - 0.45 * gaping * smoothstep(0.66, 1.0, up);
#endif
  return cut;
}

float frayed(float grey, vec3 rest) {
#ifdef ROUGH
  grey = mix(grey, noise_at(rest + 1.3, rough_span), roughness);
#endif
  return clamp(grey, 0.0, 1.0);
}

// How far through a logo a reader is at this point, from 0 to 1; or from 1 to 0, if `way` is -1.
float reading(vec3 rest, vec4 within, vec4 between, float way) {
  float along = 0.5 + ((rest.x - within.x) / within.z - 0.5) * map_slope.x;
  float read = (dot(step(rest.y, between), vec4(1.0)) + along) / (1.0 + dot(step(-1e9, between), vec4(1.0)));
  return frayed(0.5 + (read - 0.5) * way, rest);
}

// The map's grey at a point of the logo at rest, from 0, which goes first, to 1.
float map_at(vec3 rest, vec2 uv) {
#if defined(READING_MAP)
  return reading(rest, box, gaps, map_slope.y);
#elif defined(NOISE_MAP)
  return frayed(noise_at(rest, map_span), rest);
#elif defined(RADIAL_MAP)
  return frayed(distance(rest.xy, map_circle.xy) / map_circle.z, rest);
#elif defined(IMAGE_MAP)
  return frayed(textureLod(map_image, image_place(rest, uv), 0.0).r, rest);
#else
  vec2 within = (rest.xy - box.xy) / box.zw;
  // Each line melts by itself, or the drips of one that has gone would hang from nothing.
  if (sag > 0.0) within.y = up_its_line(rest.y);
  return frayed(0.5 + dot(within - 0.5, map_slope), rest);
#endif
}
