// Lays the gathered particles and the bloom over the surface. Alpha is at least as large as the brightest
// channel: light alone would vanish on a white page.
uniform mediump sampler2D other_image;

vec3 bloom_here() {
  vec2 texel = clamp(gl_FragCoord.xy * bloom_scale, bloom_area.xy, bloom_area.zw);
  return textureLod(other_image, texel / vec2(textureSize(other_image, 0)), 0.0).rgb * RANGE;
}

// It ends before the canvas does. Noise of one level hides its bands, and ends it.
vec3 softened(vec3 light) {
  const vec3 INTERLEAVED = vec3(0.0671, 0.00584, 52.98); // Jimenez's gradient noise.
  const float LEVEL = 1.0 / 255.0;
  float dither = fract(INTERLEAVED.z * fract(dot(gl_FragCoord.xy, INTERLEAVED.xy)));
  vec2 within = 1.0 - smoothstep(0.7, 1.0, abs(2.0 * gl_FragCoord.xy / canvas - 1.0));
  return max(light / (1.0 + 0.5 * light + brightest(light)) * within.x * within.y - (0.5 + dither) * LEVEL, 0.0);
}

void main() {
  // The flame mesh is not multisampled, so its folds need a little blur.
  vec4 gathered = gathered_at(vec2(-fold_blur));
  vec3 bloom = BLOOM ? bloom_here() : vec3(0.0);
  // Most of the canvas ends here.
  if (gathered.a == 0.0 && brightest(bloom) < 0.0005) discard;
  gathered = 0.5 * (gathered + gathered_at(vec2(fold_blur)));
  if (BLOOM) bloom = softened(bloom * bloom_gain);
  fragment = as_light(gathered);
  if (gathered.a > 0.0 && keeps_colour) fragment = as_powder(gathered);
  else if (gathered.a > 0.0 && inking > 0.0) fragment = mix(fragment, as_ink(gathered), inking);
  vec3 light = exposed(fragment.rgb + bloom * (keeps_colour ? exp(-gathered.a) : 1.0));
  fragment = vec4(light, max(fragment.a, brightest(light))) * within_plume(gl_FragCoord.xy);
}
