// How far a grain has flown: below 0 it is still in place, and at 1 it is gone. Each leaves at its own amount.
float flown_by(vec2 cell, vec4 own) {
  const float LATEST = 0.8, RESTLESS = 0.08;
  float leaves = LATEST * clamp(own.x + RESTLESS * swirl * sin(2.0 * ld_time + TURN * own.y), FAINT, 1.0);
  return (amount((cell + 0.5) * cell_size) - leaves) / (1.0 - leaves);
}
