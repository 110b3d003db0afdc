// What every shader knows about the frame. It mirrors ld_uniforms in src/scene/frame.h.
// Lengths are in scene units, and colours are sRGB with straight alpha.
precision highp float;
precision highp int;

struct Moment {
  vec4 ball;  // The pointer effect's centre, and its radius.
  vec4 state; // The centre's velocity in x and y, the progress `amount`, and seconds before now.
};

layout(std140) uniform Frame {
  mat4 model, viewProjection;
  vec4 ink; // The tint, or else the page's colour.
  vec4 edgeColour, toColour;
  vec4 box, fromBox, toBox; // Corner and size of this logo, and of both ends of a journey.
  float transitionSize, offsetDistance, noiseSize, borderSize;
  float edgeWidth, edgeIntensity, glow, scorch;
  float amount;    // -0.5 - edgeWidth is whole, and above 0.5 is gone.
  float onset;     // 0 to 1 as progress starts, so that nothing pops in.
  float afterglow; // 1 to 0 as a change of material ends.
  float swell;     // offsetDistance, for the progress front.
  float roughness;
  float mapShear;  // 1 makes the noise map vary with depth; 0 burns straight through.
  float emberSize; // A factor.
  float journey;   // 0 to 1, from one logo to the next.
  vec2 wind;
  int map, view; // In the order of their keywords.
  bool reveal, tinted, ownUvs, toTextured;
  bool closed; // The back of a triangle is the inside of the model.
  float pixelsPerUnit;
  float mapSpan; // One tile of the noise map.

  vec4 noiseShift;
  float emberCycle, swirlTime; // The time, wrapped to an ember's life and to 20 pi.
  Moment trail[TRAIL_LENGTH];
};

// The edge's colour at its hottest.
vec3 whiteHot() {
  return min(edgeColour.rgb * 2.0 + 0.32, 1.0);
}
