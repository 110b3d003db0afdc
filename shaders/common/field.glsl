// Where the surface is taken away: by the pointer's field, and by the map as the progress runs.
// An effect's `shape` may redefine with_trail, cut_level, leaving_level and swollen.
uniform highp sampler2D noise_map, map_image, surface_image;

// An offset from the pointer, as its reach counts it. A trail cuts right through a solid.
vec3 as_reached(vec3 offset) {
  return vec3(offset.x, DROOPS ? max(offset.y, offset.y / droop) : offset.y, TRAIL ? 0.0 : offset.z);
}

// The pointer's field this far from its centre: 0 is untouched and 1 is gone.
float field_at(float away, float radius) {
  float outside = clamp((away - radius) / transition_size, 0.0, 1.0);
  return REVEAL ? outside : 1.0 - outside;
}

float field(vec3 world, vec4 ball) {
  return field_at(length(as_reached(world - ball.xyz)), ball.w);
}

// How far a point is outside the trail, seen from the front. It is negative within it.
float outside_trail(vec2 place) {
  const float FAR = 1e3;
  float nearest = FAR;
  vec3 last = vec3(0.0);
  for (int i = 0; i < trail_length; i++) {
    vec3 line = (last - trail[i].xyz) * trail[i].w;
    vec2 offset = as_reached(vec3(place - trail[i].xy, 0.0)).xy;
    // Leaning to the wider end keeps it round when the two ends are close.
    float along = (dot(offset, line.xy) + line.z * length(offset)) / (dot(line.xy, line.xy) + TINY);
    line *= clamp(along, 0.0, 1.0);
    nearest = min(nearest, distance(offset, line.xy) - line.z - trail[i].z);
    last = trail[i].xyz;
  }
  return nearest;
}

// Adds the trail to the pointer's field, at a point that is this far outside it.
float with_trail(float gone, float outside) {
  outside = clamp(outside / transition_size, 0.0, 1.0);
  return REVEAL ? min(gone, outside) : max(gone, 1.0 - outside);
}

// From (0, 0) at the bottom left of the logo's box to (1, 1).
vec2 within_box(vec3 rest) {
  return (rest.xy - box.xy) / box.zw;
}

// Where the page's images lie: on the model's own UVs, or else across its box.
vec2 image_place(vec3 rest, vec2 uv) {
  return own_uvs ? uv : vec2(within_box(rest).x, 1.0 - within_box(rest).y);
}

// The same for a texture, which covers the box and keeps its shape.
vec2 texture_place(highp sampler2D image, vec3 rest, vec2 uv) {
  vec2 share = box.zw / vec2(textureSize(image, 0));
  return own_uvs ? uv : 0.5 + (image_place(rest, uv) - 0.5) * share / max(share.x, share.y);
}

float noise_at(vec3 rest, float span) {
  const vec2 WITH_DEPTH = vec2(0.71, 0.53);
  return textureLod(noise_map, (rest.xy + map_shear * rest.z * WITH_DEPTH) / span, 0.0).r;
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

// The field at which a ragged cut passes this point of the logo at rest.
float cut_level(vec3 rest) {
  return 0.38 + 0.3 * noise_at(rest, 2.6 * brush_scale);
}

// The field at which particles leave it.
float leaving_level(vec3 rest) {
  return cut_level(rest);
}

// Where a point goes that the pointer has reached by `reached`, and that the front moves by `pushed`.
vec3 swollen(vec3 rest, vec3 direction, float reached, float pushed) {
  return (model * vec4(rest + direction * (reached * offset_distance + pushed), 1.0)).xyz;
}

float frayed(float grey, vec3 rest) {
  return clamp(ROUGH ? mix(grey, noise_at(rest + 1.3, rough_span), roughness) : grey, 0.0, 1.0);
}

// How far through a logo a reader is at this point, or a circle that spreads: from 0 to 1, or back if `way` is -1.
float order_at(vec3 rest, vec4 within, vec4 between, float way) {
  float along = 0.5 + ((rest.x - within.x) / within.z - 0.5) * map_slope.x;
  float lines_above = dot(step(rest.y, between), vec4(1.0)), lines = 1.0 + dot(step(within.y, between), vec4(1.0));
  float share = RADIAL_MAP ? distance(rest.xy, map_circle.xy) / map_circle.z : (lines_above + along) / lines;
  return frayed(0.5 + (share - 0.5) * way, rest);
}

// The map's grey at a point of the logo at rest, from 0, which goes first, to 1.
float map_at(vec3 rest, vec2 uv) {
  if (READING_MAP || RADIAL_MAP) return order_at(rest, box, gaps, map_slope.y);
  if (NOISE_MAP) return frayed(noise_at(rest, map_span), rest);
  if (IMAGE_MAP) return frayed(textureLod(map_image, image_place(rest, uv), 0.0).r, rest);
  vec2 within = within_box(rest);
  if (MAP_BY_LINE) within.y = up_its_line(rest.y);
  return frayed(0.5 + dot(within - 0.5, map_slope), rest);
}
