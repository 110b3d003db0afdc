// Where each effect takes the surface away.
uniform highp sampler2D noise_map, map_image, surface_image;

// The pointer effect at a point of the world: 0 is untouched and 1 is gone.
float field(vec3 world, vec4 ball) {
  float outside = clamp((distance(world, ball.xyz) - ball.w) / transition_size, 0.0, 1.0);
#ifdef REVEAL
  return outside;
#else
  return 1.0 - outside;
#endif
}

// Where the page's images lie: on the model's own UVs, or else across its box.
vec2 image_place(vec3 rest, vec2 uv) {
  vec2 place = (rest.xy - box.xy) / box.zw;
  return own_uvs ? uv : vec2(place.x, 1.0 - place.y);
}

float noise_at(vec3 rest, float span) {
  return textureLod(noise_map, (rest.xy + map_shear * rest.z * vec2(0.71, 0.53)) / span, 0.0).r;
}

// The map's grey at a point of the logo at rest, from 0, which goes first, to 1.
float map_at(vec3 rest, vec2 uv, vec4 within, vec2 slope) {
  vec2 place = (rest.xy - within.xy) / within.zw;
#if defined(NOISE_MAP)
  float grey = noise_at(rest, map_span);
#elif defined(RADIAL_MAP)
  float grey = length((2.0 * place - 1.0) * within.zw) / length(within.zw);
#elif defined(IMAGE_MAP)
  float grey = textureLod(map_image, image_place(rest, uv), 0.0).r;
#else
  float grey = 0.5 + dot(place - 0.5, slope);
#endif
#ifdef ROUGH
  grey = mix(grey, noise_at(rest + 1.3, 14.0 * noise_size), roughness);
#endif
  return clamp(grey, 0.0, 1.0);
}
