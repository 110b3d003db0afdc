// The key light is near, so that even a flat face has a gradient, and the sheen lets a black model
// show its form.
vec3 matte(vec3 colour, vec3 world, vec3 normal) {
  const vec3 KEY_PLACE = vec3(-3.0, 4.0, 5.5), FILL = vec3(0.8, -0.1, 0.6);
  const vec4 SHARES = vec4(0.38, 0.07, 0.62, 0.14); // Of the room, the sky, the key and the fill.
  vec3 key = normalize(KEY_PLACE - world);
  float diffuse = dot(SHARES, vec4(1.0, normal.y, max(dot(normal, key), 0.0), max(dot(normal, FILL), 0.0)));
  float sheen = pow(max(dot(normal, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0), 12.0);
  return mix(colour * diffuse, vec3(1.0), 0.17 * sheen);
}
