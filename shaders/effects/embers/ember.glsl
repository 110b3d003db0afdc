// What embers do, wherever they are going.

vec3 stirred(vec3 at, float reach, float time) {
  at += air(at, time) * 2.0 * reach;
  return at + air(at, time) * reach;
}

vec3 flare() {
  return mix(ember_colour.rgb, white_hot(ember_colour.rgb), glow);
}
