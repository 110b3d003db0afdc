// For a look whose pieces cover all that is disturbed.
vec4 effect(vec2 p, float time) {
  return amount(p) > 0.0 ? vec4(0.0) : source(p, 0.0);
}
