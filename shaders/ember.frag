in vec4 vColour;
in vec3 vShape;

out vec4 fragment;

// A soft capsule. It blends like paint and not like light, which would vanish on a white page.
void main() {
  vec2 place = 2.0 * gl_PointCoord - 1.0;
  float along = clamp(dot(place, vShape.xy) / max(dot(vShape.xy, vShape.xy), 1e-6), -1.0, 1.0);
  vec2 offset = (place - along * vShape.xy) / vShape.z;
  float falloff = max(1.0 - dot(offset, offset), 0.0);
  fragment = vec4(vColour.rgb, vColour.a * min(1.8 * falloff * falloff, 1.0));
}
