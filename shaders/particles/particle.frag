in vec4 v_colour;
in vec3 v_shape;

// A soft capsule, wider at its head. On the canvas it covers like paint: light would vanish on a white page.
void main() {
  vec2 place = 2.0 * gl_PointCoord - 1.0;
  float along = clamp(dot(place, v_shape.xy) / (dot(v_shape.xy, v_shape.xy) + TINY), -1.0, 1.0);
  vec2 offset = (place - along * v_shape.xy) / (v_shape.z * (1.0 + 0.3 * along));
  float falloff = max(1.0 - dot(offset, offset), 0.0);
  fragment = vec4(v_colour.rgb, v_colour.a * min(1.8 * falloff * falloff, 1.0));
  if (GATHERED) fragment = vec4(fragment.rgb, 1.0) * fragment.a / RANGE;
  else fragment.a *= within_plume(gl_FragCoord.xy);
}
