// Where each effect takes the surface away.
uniform sampler2D noiseMap, mapImage, surfaceImage;

const int MAP_NOISE = 0, MAP_UP = 1, MAP_DOWN = 2, MAP_LEFT = 3, MAP_RIGHT = 4, MAP_RADIAL = 5;

// The pointer effect at a point of the world: 0 is untouched and 1 is gone.
float field(vec3 world, vec4 ball) {
  float outside = clamp((distance(world, ball.xyz) - ball.w) / transitionSize, 0.0, 1.0);
  return reveal ? outside : 1.0 - outside;
}

// Where the page's images lie: on the model's own UVs, or else across its box.
vec2 imagePlace(vec3 rest, vec2 uv) {
  vec2 place = (rest.xy - box.xy) / box.zw;
  return ownUvs ? uv : vec2(place.x, 1.0 - place.y);
}

float noiseAt(vec3 rest, float span) {
  return textureLod(noiseMap, (rest.xy + mapShear * rest.z * vec2(0.71, 0.53)) / span, 0.0).r;
}

// The map's grey at a point of the logo at rest, from 0, which goes first, to 1.
float mapAt(vec3 rest, vec2 uv, vec4 within, int kind) {
  vec2 place = (rest.xy - within.xy) / within.zw;
  float grey;
  if (kind == MAP_NOISE) grey = noiseAt(rest, mapSpan);
  else if (kind == MAP_UP) grey = place.y;
  else if (kind == MAP_DOWN) grey = 1.0 - place.y;
  else if (kind == MAP_LEFT) grey = 1.0 - place.x;
  else if (kind == MAP_RIGHT) grey = place.x;
  else if (kind == MAP_RADIAL) grey = length((2.0 * place - 1.0) * within.zw) / length(within.zw);
  else grey = textureLod(mapImage, imagePlace(rest, uv), 0.0).r;
  if (roughness > 0.0) grey = mix(grey, noiseAt(rest + 1.3, 14.0 * noiseSize), roughness);
  return clamp(grey, 0.0, 1.0);
}
