// Both dissolves; docs/effect.md gives the mathematics. Derivatives are undefined once a neighbour
// has discarded, so the one discard comes last.
uniform sampler2D toImage;

// With multisampling, a sliver is shaded at a pixel's centre, which can lie far outside it, and stray
// grains appear along edges. The original has those; a fitted logo uses this instead.
centroid in vec3 vWorldWithin;

out vec4 fragment;

// Chars a surface, through tan and brown to black, as `nearness` to the edge goes from 0 to 1.
vec3 charred(vec3 surface, float nearness) {
#ifdef STYLED
  surface *= pow(vec3(0.09, 0.035, 0.012), vec3(scorch * nearness * nearness));
#endif
  return surface;
}

// Whitens an edge as `nearness` to the cut goes from 0 to 1.
vec3 heated(vec3 edge, float nearness) {
#ifdef STYLED
  edge = mix(edge, whiteHot(), glow * nearness * nearness);
#endif
  return edge;
}

#ifdef PROGRESS
// Returns the coverage.
float dissolveByMap(inout vec4 colour) {
  float beyondCut = mapAt(vRest, vUv, box, map) - amount - 0.5;
  // A step in the map is no slope: taken for one, it would show as a line far from the cut.
  float onePixel = clamp(fwidth(beyondCut), 1e-6, 0.1);
  float visible = clamp(0.5 + beyondCut / onePixel, 0.0, 1.0);
  float edge = clamp(1.0 - abs(beyondCut) / edgeWidth, 0.0, 1.0) * afterglow;
  colour.rgb = charred(colour.rgb, onset * (1.0 - smoothstep(0.0, edgeWidth + 0.16, beyondCut)));
#ifdef SECOND_MATERIAL
  vec4 second = toTextured ? toColour * texture(toImage, imagePlace(vRest, vUv)) : toColour;
  colour = mix(vec4(light(second.rgb), second.a * colour.a), colour, visible);
  visible = 1.0;
#endif
  colour.rgb = mix(colour.rgb, heated(edgeColour.rgb * edgeIntensity, edge), edge);
  return visible < 0.02 ? 0.0 : visible;
}
#endif

#ifdef POINTER
// Returns the coverage.
float dissolveByPointer(inout vec4 colour) {
  #ifdef FITTED
  float mask = field(vWorldWithin, trail[0].ball);
#else
  float mask = field(vWorld, trail[0].ball);
#endif
  float strength = pow(mask, 0.4);
  float noise = 0.5 + 0.5 * snoise(vec4(vWorld / noiseSize, 0.0) + noiseShift);
  float threshold = 1.02 * strength - 0.01;
  float above = noise - threshold;

  float coverage = min(smoothstep(0.0, 0.3, above) / max(2.0 * fwidth(noise), 1e-9), 1.0);
  coverage = strength > 0.99 ? 0.0 : strength < 0.1 ? 1.0 : coverage;
  coverage = coverage < 0.1 ? 0.0 : max(coverage, 0.2);

#ifdef STEP_VIEW
  const int VIEW_NOISE = 4, VIEW_CUTOUT = 5;
  colour.rgb = view == VIEW_CUTOUT  ? vec3(coverage)
               : view == VIEW_NOISE ? vec3(noise)
                                    : vec3(1.0, 1.0 - mask, 1.0 - mask);
  return view == VIEW_CUTOUT ? sign(coverage) : 1.0;
#else
  float inner = strength < 0.01 ? 1.0 : smoothstep(0.0, 0.01, above - borderSize);
  float nearEdge = smoothstep(0.01, 0.3, strength) * (1.0 - smoothstep(0.0, 0.45, above - borderSize));
  float nearCut = clamp(1.0 - above / max(borderSize, 1e-6), 0.0, 1.0);
  colour.rgb = mix(heated(edgeColour.rgb, nearCut), charred(colour.rgb, nearEdge), inner);
  return coverage;
#endif
}
#endif

void main() {
  vec4 colour = paint();
  colour.rgb = light(colour.rgb);
  float coverage = 1.0;
#ifdef PROGRESS
  coverage *= dissolveByMap(colour);
#endif
#ifdef POINTER
  coverage *= dissolveByPointer(colour);
#endif
  fragment = vec4(colour.rgb, colour.a * coverage);
#if defined(PROGRESS) || defined(POINTER) || defined(ALPHA)
  if (fragment.a == 0.0) discard;
#endif
}
