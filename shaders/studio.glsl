// A photographer's studio, which is fixed to the camera.
#if defined(COATED) || defined(POLISHED)
float soft_box(vec3 ray, vec3 towards, float size, float blur) {
  return smoothstep(1.0 - size - blur, 1.0 - 0.35 * size + blur, dot(ray, towards));
}

// The linear light from a direction: a sky that is brightest at the horizon, a floor that is darkest
// there, and lights all round. Those behind the camera streak a flat face, but would stripe a round one.
vec3 studio(vec3 ray, float blur, float flatness) {
  float height = ray.y + 0.05 * ray.x + 0.035 * sin(7.0 * ray.x + 1.0);
  vec3 sky = mix(vec3(1.15), vec3(0.13, 0.17, 0.26), smoothstep(0.0, 0.8, height));
  vec3 ground = mix(vec3(0.012, 0.012, 0.016), vec3(0.75, 0.73, 0.74), smoothstep(0.02, 0.58, -height));
  ground *= 1.0 - 0.8 * smoothstep(0.6, 1.0, -height);
  vec3 light = mix(ground, sky, smoothstep(-blur, blur, height));
  float strips = flatness * smoothstep(0.8 - 2.0 * blur, 0.8 + 2.0 * blur, sin(19.0 * ray.x - 11.0 * ray.y + 9.0 * ray.z - 0.7));
  light = light * (1.0 + max(0.3 - 1.4 * blur, 0.0) * sin(11.0 * ray.x - 3.0 * ray.y) + 0.35 * strips) + 0.02 * strips;
  // Most of a logo sees no more.
  if (ray.z > 0.9 && blur < 0.2) return light;

  // Panels with one hard edge, so that a face has a reflection whichever way it is turned.
  float around = 10.0 * atan(ray.x, ray.z) + 7.0 * ray.y + 2.4;
  float panel = smoothstep(-3.0 * blur, 3.0 * blur, sin(around)) * pow(0.5 + 0.5 * cos(around), 2.0);
  float aside = (1.0 - smoothstep(0.6, 0.9, ray.z)) * (1.0 - pow(ray.y * ray.y, 4.0)) * (1.0 - smoothstep(0.03, 0.2, blur));
  light = mix(light * mix(0.25, 1.0, smoothstep(-0.5, 0.7, ray.z)), light * (0.55 + 0.38 * sin(around + 0.5)) + 1.3 * panel + 0.03 + 0.07 * paleness, aside);
  return light + 3.0 * soft_box(ray, vec3(-0.6, 0.74, 0.3), 0.12, 0.6 * blur) +
         vec3(1.5, 1.7, 2.0) * soft_box(ray, vec3(0.95, 0.2, -0.24), 0.1, 0.6 * blur) +
         vec3(1.2, 1.0, 0.8) * soft_box(ray, vec3(-0.5, -0.7, -0.5), 0.1, 0.6 * blur);
}

// What a mirror shows. `bend` is how much the normal changes in a pixel, and `facing` is 0 at an outline.
vec3 mirrored(vec3 world, inout vec3 normal, float bend, float haze, out float facing) {
  // A flat face would reflect one colour, so it is a little domed.
  normal = normalize(normal + vec3((world.xy - box.xy) / box.zw - 0.5, world.z) * vec3(0.24, 0.46, 0.24));
  vec3 sight = normalize(world - vec3(0.0, 0.0, 7.0));
  facing = clamp(-dot(sight, normal), 0.0, 1.0);
  float flatness = 1.0 / (1.0 + 2.0 * bend * pixels_per_unit);
  // A small light above, which only a tight curve gathers.
  float glint = (1.5 - 0.9 * paleness) * smoothstep(0.8, 0.96, 1.0 - flatness) * pow(max(dot(normal, vec3(-0.2, 0.72, 0.66)), 0.0), 8.0);
  return studio(reflect(sight, normal), 0.006 + haze + 1.2 * bend + 1.5 / pixels_per_unit, flatness * (1.0 - 18.0 * haze)) + glint;
}
#endif
