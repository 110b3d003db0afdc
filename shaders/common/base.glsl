// What every shader has. A fragment shader also has `out vec4 fragment`.
const float TURN = 6.2831853;
const float TINY = 1e-9; // Keeps a divisor from 0.
const float FAINT = 0.002; // Keeps a colour from 0, where pow() would lose its hue.
const float RANGE = EIGHT_BITS ? 4.0 : 1.0; // A target holds light divided by this.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0); // A vertex here is not drawn.
const int MATTE = 0, CHROME = 1, GOLD = 2, GLASS = 3, IRIDESCENT = 4, SILVER = 5; // ld_material.

float brightest(vec3 colour) {
  return max(colour.r, max(colour.g, colour.b));
}

float chroma_of(vec3 colour) {
  return brightest(colour) + brightest(-colour);
}

// smoothstep(), with both ends in one value.
float rising(vec2 ends, float x) {
  return smoothstep(ends.x, ends.y, x);
}

// A fire's colour at its hottest.
vec3 white_hot(vec3 colour) {
  return min(colour * 2.0 + 0.32, 1.0);
}

// Light past 1 burns out towards white. Anything less is left alone.
vec3 exposed(vec3 light) {
  float excess = max(brightest(light) - 1.0, 0.0);
  return 1.0 - (1.0 - min(light / (1.0 + 0.2 * excess), 1.0)) * exp(-0.15 * excess);
}

// It falls to 0 towards the sides of the plume.
float within_plume(vec2 pixel) {
  vec2 inside = smoothstep(0.0, 0.3 * brush_scale * pixels_per_unit, min(pixel - plume.xy, plume.zw - pixel));
  return inside.x * inside.y;
}

// Four numbers from 0 to 1 that belong to this index.
vec4 random(int index) {
  const uvec4 PRIMES = uvec4(0x2c1b3c6du, 0x297a2d39u, 0x85ebca6bu, 0xc2b2ae35u);
  const uvec2 FIRST = uvec2(15u, 0x7feb352du), SECOND = uvec2(13u, 0x846ca68bu); // A shift and a factor.
  uvec4 bits = uint(index + 1) * PRIMES;
  bits = (bits ^ bits >> FIRST.x) * FIRST.y;
  bits = (bits ^ bits >> SECOND.x) * SECOND.y;
  return vec4(bits >> 8u) / 16777216.0;
}
