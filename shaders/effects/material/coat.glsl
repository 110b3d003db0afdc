// A clear coat over a lit colour, which reflects most at a glancing angle.
vec3 coated(vec3 colour, vec3 world, vec3 normal, float bend) {
  float facing;
  vec3 seen = mirrored(world, normal, bend, facing) * gloss;
  return sqrt(exposed(colour * colour * (1.0 + 0.9 * seen) + seen * (0.018 + 0.35 * pow(1.0 - facing, 4.0))));
}
