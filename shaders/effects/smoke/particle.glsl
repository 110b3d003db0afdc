// What a particle of smoke looks like: a faint speck among many, a solid cinder, or a spark.

// The copies of a sample lie around it, on the surface.
vec3 around(vec3 point, vec3 facing, vec3 chance) {
  vec3 offset = (chance - 0.5) * 2.0 * sample_spacing;
  return point + offset - facing * dot(facing, offset) * step(0.9, abs(facing.z));
}

vec3 source_colour(vec4 sampled, vec3 world) {
  vec3 own = surface_colour(sampled), facing = mat3(model) * direction;
#ifdef POLISHED
  return mix(own, polished(tinted || sampled.a > 0.0 ? own : vec3(1.0), world, vec3(0.0, 0.0, 1.0), 0.0).rgb, polish);
#else
  return LIT ? 1.33 * matte(own, world, facing.z < 0.0 ? -facing : facing) : own;
#endif
}

// Chances that decide whether it is solid, apart from those that place it.
vec4 luck() {
  return random(-1 - gl_VertexID - 65536 * gl_InstanceID);
}

// Whatever is this faint is instead wholly there with that chance, and otherwise not at all.
float by_chance(float alpha, float chance) {
  return smoothstep(0.85, 1.15, alpha / (chance + TINY));
}

const vec2 FRESH = vec2(0.2, 0.8); // How spent and how vigorous the flame is that sparks and cinders take after.

void smoke_spark(vec3 own, float alpha, float age, float spent, float size) {
  const float SMALLEST = 0.01, LARGEST = 0.04, SHUTTER = 0.08;
  const float MOST_PIXELS = 150.0; // To a unit. On a larger logo they would be pellets.
  vec4 shade = keeps_colour ? vec4(own, ember_colour.a) : flame(age, FRESH.x, FRESH.y);
  shade = vec4(1.2 * shade.rgb + spark_white, spark_opacity * min(2.0 * shade.a * alpha * normal.w, 1.0));
  float width = min(min(brush_scale, 1.0), MOST_PIXELS / pixels_per_unit) * mix(SMALLEST, LARGEST, size * size * size * (1.0 - spent));
  spark(shade, width, heading * SHUTTER * luck().x * glow * brush_scale / max(length(heading), 1.0));
}

// They join a flame to its cut. Further up they keep to its tongues, or they would fill the gaps.
void cinder(float alpha, float age, float spent, float vigour) {
  float at_root = root_cinders * exp(-5.0 * age), in_tongues = tongue_cinders * (0.1 + (1.0 + 4.5 * spent * spent) * vigour * vigour);
  alpha *= (at_root + in_tongues) * smoothstep(0.0, 0.03, age) * normal.w * ember_colour.a * particle_alpha;
  vec4 chance = luck();
  vec3 hue = flame(age, FRESH.x, FRESH.y).rgb;
  // A young one is never darker than its flame, and an old one is soot.
  float cooled = smoothstep(0.4, 0.75, spent), light = mix(1.5 + 3.0 * pow(chance.y, 6.0), 1.0 - soot, cooled);
  speck(vec4(light * hue / brightest(hue), 0.1 * (1.0 + cooled) * (1.0 - spent * spent) * by_chance(alpha, chance.x)), particle_pixels);
}

void smoke_particle(vec3 own, float alpha, float age, float spent, float vigour) {
  alpha *= normal.w * particle_alpha;
  if (keeps_colour) {
    // Dust is lighter and thicker in streaks, or a thick cloud would be flat.
    vec2 streak = mix(vec2(1.0), vec2(0.68 * (1.0 + vigour), 0.25 + 2.6 * vigour * vigour), min(4.0 * age, 1.0));
    alpha *= ember_colour.a * streak.y;
    // Faint particles alone would blur into a smudge, so a few are small and solid instead.
    float crisp = by_chance(1.5 * alpha / solid_alpha, luck().x);
    speck(vec4(own * streak.x, 0.65 * alpha + solid_alpha * crisp), particle_pixels * (1.0 - 0.42 * crisp));
  } else {
    // Where they are few they spread a little, or a flame would look like grit.
    float spread = clamp(6.0 * particle_alpha * (1.0 + 3.0 * spent), 1.0, 1.5);
    speck(flame(age, 0.8 * spent, vigour) * vec4(1.0, 1.0, 1.0, alpha / spread), particle_pixels * sqrt(spread));
  }
}
