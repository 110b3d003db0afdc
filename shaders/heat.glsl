// A buffer of 8 bits holds light divided by this.
#ifdef EIGHT_BITS
const float RANGE = 4.0;
#else
const float RANGE = 1.0;
#endif

const int MATTE = 0, CHROME = 1, GOLD = 2, GLASS = 3, IRIDESCENT = 4, SILVER = 5; // Of ld_material.

// A fire's colour at its hottest.
vec3 white_hot(vec3 colour) {
  return min(colour * 2.0 + 0.32, 1.0);
}

float brightest(vec3 colour) {
  return max(colour.r, max(colour.g, colour.b));
}

// Light past 1 burns out towards white. Anything less is left alone.
vec3 exposed(vec3 light) {
  float excess = max(brightest(light) - 1.0, 0.0);
  return 1.0 - (1.0 - min(light / (1.0 + 0.2 * excess), 1.0)) * exp(-0.15 * excess);
}
