// The liquid of a head on a neck, as melt.frag reads it.
in vec4 v_colour;
in vec2 v_place;
flat in vec4 v_drop;
flat in vec2 v_state;

out vec4 fragment;

void main() {
  float along = clamp(v_place.y, 0.0, v_drop.y), snapped = v_drop.w, from_root = v_drop.y - along;
  vec2 off = v_place - vec2(0.25 * sin(0.33 * along + v_drop.z) * min(0.3 * along, 1.0), along);
  // The squares of their heights. The neck thins as it stretches, until it snaps.
  float head = v_drop.x - dot(v_place, v_place * vec2(1.0, 0.7));
  float neck = v_drop.x * (0.45 * exp(-0.4 * along) + 0.12) + 0.45 * exp(-0.3 * from_root) + 0.13 - snapped * min(0.13 * along, 1.5) - dot(off, off);
  float mass = 0.15 * pow(exp(4.0 * head) + exp(4.0 * neck), 0.75) * v_state.x * v_state.x * smoothstep(0.0, 2.0, v_drop.y + 1.0 - v_place.y + 3.0 * snapped);
  // Some cool to plain metal as they hang.
  fragment = vec4(liquid_colour(v_colour.rgb, v_state.y * (1.0 - smoothstep(1.0, 9.0, from_root) * min(0.4 + 0.03 * v_drop.z, 1.0))), 1.0) * mass / RANGE;
}
