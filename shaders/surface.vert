// src/scene/triage.c repeats the pointer's part of this on the CPU.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 normal;

out vec3 vWorld, vRest, vNormal;
centroid out vec3 vWorldWithin;
out vec2 vUv;
out vec4 vColour;

// The solid and the dissolving triangles are drawn by different programs, and must still meet.
invariant gl_Position;

void main() {
  float swelling = 0.0;
#ifdef POINTER
  swelling = field((model * vec4(position, 1.0)).xyz, trail[0].ball) * offsetDistance;
#endif
#ifdef STEP_VIEW
  const int VIEW_MASK = 2;
  if (view == VIEW_MASK) swelling = 0.0;
#endif
#ifdef PROGRESS
  float beyondCut = mapAt(position, uv, box, map) - amount - 0.5;
  swelling += swell * onset * afterglow * (1.0 - smoothstep(0.0, 0.15 + edgeWidth, abs(beyondCut)));
#endif
  vWorld = (model * vec4(position + direction * swelling, 1.0)).xyz;
  vWorldWithin = vWorld;
  vRest = position;
  vNormal = mat3(model) * normal;
  vUv = uv;
  vColour = colour;
  gl_Position = viewProjection * vec4(vWorld, 1.0);
}
