// Dust on its way from one logo to the next. It depends on the morph alone, and not on the time, so
// that scrubbing back retraces it.
layout(location = 5) in vec3 destination;
layout(location = 8) in vec4 destination_colour;

struct Journey {
  float flown; // From 0 as it leaves to 1 as it lands.
  float height; // 0 at both ends, and 1 halfway.
  float shown;
  float change; // How far it has the next logo's colour.
};

// The progress at which the cut passes this grey.
float progress_at(float grey) {
  return (grey + edge_width) / (1.0 + edge_width);
}

Journey journey(vec3 from, vec3 to) {
  float leaves = 0.5 * progress_at(order_at(from, from_box, from_gaps, 1.0));
  float lands = 1.0 - 0.5 * progress_at(order_at(to, to_box, to_gaps, -1.0));
  float flown = clamp((morph - leaves) / max(lands - leaves, FAINT), 0.0, 1.0), height = sin(flown * TURN / 2.0);
  float shown = smoothstep(0.0, 0.1, height) * smoothstep(0.0, 0.06, min(morph, 1.0 - morph));
  return Journey(flown, height, shown, smoothstep(0.3, 0.7, flown));
}
