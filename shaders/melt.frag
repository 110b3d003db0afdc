// The melt, lip and drops alike, is wherever there is enough liquid. Alpha is how much there is, and the
// rest is that much of its colour.
void main() {
  vec4 liquid = tap(0.0, 0.0);
  if (liquid.a < 0.02 / RANGE) discard;
  // The liquid falls off as a Gaussian, so its logarithm is the square of a round section's height.
  vec2 slope = vec2(tap(1.0, 0.0).a - tap(-1.0, 0.0).a, tap(0.0, 1.0).a - tap(0.0, -1.0).a) * 0.25 / liquid.a;
  float square = 0.5 * log(liquid.a * RANGE / 0.15);
  vec3 normal = normalize(vec3(-0.48 * slope * bead, sqrt(max(square, 0.0) + 0.01)));
  float cover = clamp(0.5 + square / (length(slope) * per_draw.z + 1e-4), 0.0, 1.0);

  // Ripples run down it, or its flat parts would reflect one colour.
  vec2 spot = gl_FragCoord.xy * per_draw.z / bead;
  float ripple = sin(0.8 * spot.x + 2.0 * sin(0.25 * spot.y + 1.3 * ember_times.y) + 4.0 * square);
  // It mirrors a bright sky over a dark horizon, and two lamps.
  vec3 ray = reflect(vec3(0.0, 0.0, -1.0), normal);
  float up = dot(ray, vec3(-0.42, 0.86, 0.2)) + min(0.05 * bead, 0.33) * (1.0 - 0.7 * gaping) * ripple * smoothstep(0.5, 1.2, square), blur = min(0.02 + 3.0 / (bead * bead), 0.25);
  float mirror = mix(0.08 + 0.6 * blur + 0.75 * smoothstep(0.15, 0.95, -up), 1.1 - 0.8 * smoothstep(0.0, 0.85, up), smoothstep(-blur, blur, up));
  mirror *= mix(0.65 - 0.25 * paleness, 1.0, smoothstep(0.15, 0.5, normal.z));
  float highlight = smoothstep(0.9 - blur, 0.93, max(dot(ray, vec3(-0.72, 0.6, 0.35)), dot(ray, vec3(0.7, 0.1, 0.62))));

  vec3 colour = liquid.rgb / liquid.a + 0.002;
  // No metal is dark, so a colour that is has faded.
  float opacity = min(brightest(colour) / 0.75, 1.0);
  colour /= opacity;
  cover *= opacity * opacity;
  float hot = 1.0 - 1.0 / max(brightest(colour), 1.0);
  // Where it turns away it only reflects, which gives the hottest of it a skin of metal.
  float skin = smoothstep(0.0, 0.1, hot) * (1.0 - smoothstep(0.45, 0.6 + 0.1 * paleness, normal.z));
  colour = mix(pow(colour, vec3(1.0 - skin * step(1.0, colour))), vec3(0.85), skin * skin);
  hot *= 1.0 - skin;
  // A drop as pale as the page would look like glass.
  mirror = mix(0.85, mirror, opacity * opacity) * (1.0 - 0.36 * paleness * min(colour.b / colour.r, 1.0));
  // Its shadows are a deeper red.
  colour *= pow(colour / brightest(colour), vec3(hot * max(0.6 - mirror, 0.0)));
  vec3 light = colour * mix(mirror, 0.1 + 0.72 * mirror + 0.2 * normal.z, hot) + min(0.05 * bead * bead, 1.3) * highlight + (0.04 + 0.36 * hot) * pow(mirror, 8.0);
  fragment = per_draw.w > 0.0 ? vec4(1.6 * hot * colour * cover / RANGE, 1.0) : vec4(exposed(light), cover);
}
