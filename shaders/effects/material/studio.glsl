// A photographer's studio, which is fixed to the camera, for what is polished to reflect.

// A lamp's direction, and its size.
const vec4 KEY = vec4(-0.6, 0.74, 0.3, 0.12), RIM = vec4(0.95, 0.2, -0.24, 0.1), BOUNCE = vec4(-0.5, -0.7, -0.5, 0.1);
const vec3 KEY_LIGHT = vec3(3.0), RIM_LIGHT = vec3(1.5, 1.7, 2.0), BOUNCE_LIGHT = vec3(1.2, 1.0, 0.8);

float soft_box(vec3 ray, vec4 lamp, float blur) {
  return smoothstep(1.0 - lamp.w - 0.5 * blur, 1.0 - 0.35 * lamp.w + 0.5 * blur, dot(ray, lamp.xyz));
}

// A sky that is brightest at the horizon, over a floor that is darkest there.
vec3 landscape(vec3 ray, float blur) {
  const vec3 HORIZON = vec3(1.15), ZENITH = vec3(0.13, 0.17, 0.26);
  const vec3 FAR_FLOOR = vec3(0.012, 0.012, 0.016), NEAR_FLOOR = vec3(0.75, 0.73, 0.74);
  float height = ray.y + 0.05 * ray.x + 0.035 * sin(7.0 * ray.x + 1.0);
  vec3 sky = mix(HORIZON, ZENITH, smoothstep(0.0, 0.8, height));
  vec3 ground = mix(FAR_FLOOR, NEAR_FLOOR, smoothstep(0.0, 0.6, -height) * (1.0 - 0.8 * smoothstep(0.6, 1.0, -height)));
  return mix(ground, sky, smoothstep(-blur, blur, height));
}

// The linear light from a direction. Strips behind the camera streak a flat face, but would stripe a round one.
vec3 studio(vec3 ray, float blur, float flatness) {
  const vec3 NARROW_STRIPS = vec3(19.0, -11.0, 9.0), BROAD_STRIPS = vec3(11.0, -3.0, 0.0);
  // Past this `z` a ray sees only the landscape, as most of a logo does; and past this blur, no panels.
  const vec2 AHEAD = vec2(0.6, 0.9), BLURRED = vec2(0.03, 0.2);
  float strips = flatness * smoothstep(-blur, blur, 0.5 * sin(dot(ray, NARROW_STRIPS) - 0.7) - 0.4);
  vec3 light = landscape(ray, blur) * (1.0 + max(0.3 - blur, 0.0) * sin(dot(ray, BROAD_STRIPS)) + 0.35 * strips);
  if (ray.z > AHEAD.y && blur < BLURRED.y) return light;

  // Panels with one hard edge stand all round, so that a face has a reflection whichever way it is turned.
  const vec3 PANELS = vec3(10.0, 7.0, 2.4); // In a turn, their slant, and where they start.
  float around = dot(vec3(atan(ray.x, ray.z), ray.y, 1.0), PANELS), wave = 0.5 + 0.5 * cos(around);
  float panel = smoothstep(-blur, blur, 0.5 * sin(around)) * wave * wave;
  float aside = (1.0 - rising(AHEAD, ray.z)) * (1.0 - pow(ray.y * ray.y, 4.0)) * (1.0 - rising(BLURRED, blur));
  vec3 behind = light * mix(0.25, 1.0, smoothstep(-0.5, 0.7, ray.z));
  light = mix(behind, light * (0.5 + 0.38 * sin(around + 0.5)) + 1.3 * panel + ambient, aside);
  return light + KEY_LIGHT * soft_box(ray, KEY, blur) + RIM_LIGHT * soft_box(ray, RIM, blur) +
         BOUNCE_LIGHT * soft_box(ray, BOUNCE, blur);
}

// What a mirror shows. `bend` is how much the normal changes in a pixel, and `facing` is 0 at an outline.
vec3 mirrored(vec3 world, inout vec3 normal, float bend, out float facing) {
  const vec3 EYE = vec3(0.0, 0.0, 7.0), ABOVE = vec3(-0.2, 0.72, 0.66);
  // A flat face would reflect one colour, so it is a little domed.
  normal = normalize(normal + vec3(within_box(world) - 0.5, world.z) * dome * vec3(0.5, 1.0, 0.5));
  vec3 sight = normalize(world - EYE);
  facing = clamp(-dot(sight, normal), 0.0, 1.0);
  float flatness = 1.0 / (1.0 + 2.0 * bend * pixels_per_unit);
  // A small light above, which only a tight curve gathers.
  float glint = glints * (1.0 - smoothstep(0.04, 0.2, flatness)) * pow(max(dot(normal, ABOVE), 0.0), 8.0);
  return studio(reflect(sight, normal), haze + 1.2 * bend, flatness) + glint;
}
