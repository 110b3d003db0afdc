// The liquid of a head on a neck, as shade.frag reads it. Lengths are in drop radii.
in vec4 v_colour;
in vec2 v_place;
in vec4 v_drop;
in vec2 v_state;

void main() {
  const float SHARPNESS = 4.0, THREAD = 0.13, SWELLING = 0.45;
  float size = v_drop.x, fall = v_drop.y, twist = v_drop.z, snapped = v_drop.w;
  float along = clamp(v_place.y, 0.0, fall), from_root = fall - along, wind_up = along / 3.0;
  vec2 off = v_place - vec2(0.25 * sin(wind_up + TURN * twist) * min(wind_up, 1.0), along);
  // The squares of their heights. The neck swells at both ends, and thins as it stretches until it snaps.
  float head = size - dot(v_place, v_place * vec2(1.0, 0.7));
  float neck = THREAD * (1.0 + size) + SWELLING * (size * exp(-0.4 * along) + exp(-0.3 * from_root)) -
               snapped * min(THREAD * along, 1.5) - dot(off, off);
  float mass = THRESHOLD * pow(exp(SHARPNESS * head) + exp(SHARPNESS * neck), 0.75) * v_state.x * v_state.x;
  mass *= smoothstep(0.0, 2.0, fall + 1.0 - v_place.y + 3.0 * snapped);
  // It cools to plain metal as it hangs, some sooner than others.
  float cooled = smoothstep(1.0, 9.0, from_root) * min(0.5 + 2.0 * twist, 1.0);
  fragment = vec4(liquid_colour(v_colour.rgb, v_state.y * (1.0 - cooled)), 1.0) * mass / RANGE;
}
