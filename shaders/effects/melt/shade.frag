// The melt, lip and drops alike, is wherever there is enough liquid. Alpha is how much there is, and the
// rest is that much of its colour. With `per_draw.w`, this gives only its light.

// It mirrors a bright sky over a dark horizon. `up` is where a ray points between them.
float surroundings(float up) {
  float ground = 0.08 + 0.6 * mirror_blur + 0.75 * smoothstep(0.15, 1.0, -up), sky = 1.1 - 0.8 * smoothstep(0.0, 0.85, up);
  return mix(ground, sky, smoothstep(-mirror_blur, mirror_blur, up));
}

void main() {
  const vec3 ZENITH = vec3(-0.42, 0.86, 0.2), LEFT_LAMP = vec3(-0.72, 0.6, 0.35), RIGHT_LAMP = vec3(0.7, 0.1, 0.62);
  const vec2 ACROSS = vec2(1.0, 0.0), TURNED_AWAY = vec2(0.45, 0.65);
  vec4 liquid = tap(vec2(0.0));
  if (liquid.a < 0.02 / RANGE) discard;
  // The liquid falls off as a Gaussian, so its logarithm is the square of a round section's height.
  vec2 slope = vec2(tap(ACROSS).a - tap(-ACROSS).a, tap(ACROSS.yx).a - tap(-ACROSS.yx).a) * 0.25 / liquid.a;
  float square = 0.5 * log(liquid.a * RANGE / THRESHOLD);
  vec3 normal = normalize(vec3(-0.5 * slope * drop_texels, sqrt(max(square, 0.0) + 0.01)));
  float cover = clamp(0.5 + square / (length(slope) * per_draw.z + TINY), 0.0, 1.0);

  // Ripples run down it, or its flat parts would reflect one colour.
  vec2 spot = gl_FragCoord.xy * per_draw.z / drop_texels;
  float ripple = sin(0.8 * spot.x + 2.0 * sin(0.25 * spot.y + 1.3 * clock.y) + 4.0 * square) * smoothstep(0.5, 1.2, square);
  vec3 ray = reflect(vec3(0.0, 0.0, -1.0), normal);
  float mirror = surroundings(dot(ray, ZENITH) + rippling * ripple) * mix(side_light, 1.0, smoothstep(0.15, 0.5, normal.z));
  float highlight = smoothstep(0.9 - mirror_blur, 0.93, max(dot(ray, LEFT_LAMP), dot(ray, RIGHT_LAMP)));

  // No metal is dark, so a colour that is has faded.
  vec3 colour = liquid.rgb / liquid.a + FAINT;
  float opacity = min(brightest(colour) / 0.75, 1.0);
  colour /= opacity;
  cover *= opacity * opacity;
  float hot = 1.0 - 1.0 / max(brightest(colour), 1.0);
  // Where it turns away it only reflects, which gives the hottest of it a skin of metal.
  const float PLAIN_METAL = 0.85;
  float skin = smoothstep(0.0, 0.1, hot) * (1.0 - rising(TURNED_AWAY, normal.z));
  colour = mix(pow(colour, vec3(1.0 - skin * step(1.0, colour))), vec3(PLAIN_METAL), skin * skin);
  hot *= 1.0 - skin;
  mirror = mix(PLAIN_METAL, mirror, opacity * opacity) * (1.0 - white_dimming * min(colour.b / colour.r, 1.0));
  // Its shadows are a deeper red, and its own heat lights it a little.
  colour *= pow(colour / brightest(colour), vec3(hot * max(0.6 - mirror, 0.0)));
  vec3 light = colour * mix(mirror, 0.14 * (1.0 + normal.z) + 0.72 * mirror, hot) + highlights * highlight + mix(0.04, 0.4, hot) * pow(mirror, 8.0);
  fragment = per_draw.w > 0.0 ? vec4(1.6 * hot * colour * cover / RANGE, 1.0) : vec4(exposed(light), cover);
}
