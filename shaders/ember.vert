// An ember is a point of the surface. It has no state: its flight is a function of the trail.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
#ifdef TRAVELLING
layout(location = 5) in vec3 destination;
layout(location = 8) in vec4 destinationColour;
#endif

out vec4 vColour;

const float TURN = 6.2831853;

// Four numbers from 0 to 1 that are this ember's own.
vec4 dice() {
  uvec4 bits = uint(gl_VertexID + 1) * uvec4(0x2c1b3c6du, 0x297a2d39u, 0x85ebca6bu, 0xc2b2ae35u);
  bits = (bits ^ bits >> 15u) * 0x7feb352du;
  bits = (bits ^ bits >> 13u) * 0x846ca68bu;
  return vec4(bits >> 8u) / 16777216.0;
}

// No component varies along its own axis, so the air neither gathers nor thins: it only swirls.
// Rates are whole tenths, so that swirlTime wraps unseen.
vec3 eddies(vec3 at) {
  return sin(at.yzx * 2.3 + swirlTime * vec3(0.9, 0.7, 0.5)) * cos(at.zxy * 1.9 - swirlTime * 0.6) +
         0.5 * sin(at.yxx * 6.1 + at.zzy * 4.3 - swirlTime * vec3(1.3, 1.7, 1.1));
}

vec3 swirl(vec3 at, float reach) {
  at += eddies(at) * reach;
  return at + eddies(at) * reach;
}

vec3 surfaceColour(vec4 sampled) {
  vec3 own = tinted || sampled.a == 0.0 ? ink.rgb : sqrt(sampled.rgb);
#ifdef TEXTURED
  own = textureLod(surfaceImage, imagePlace(position, uv), 0.0).rgb * (tinted ? ink.rgb : vec3(1.0));
#endif
  return own;
}

vec3 flare() {
  return mix(edgeColour.rgb, whiteHot(), glow);
}

void emit(vec3 world, vec3 shade, float alpha, float size) {
  gl_Position = viewProjection * vec4(world, 1.0);
  vec2 inside = 1.0 - smoothstep(0.78, 0.97, abs(gl_Position.xy / gl_Position.w));
  // A point cannot be smaller than a pixel or two, so a smaller ember is fainter instead.
  float wanted = 2.0 * emberSize * size;
  gl_PointSize = max(wanted, 2.0);
  float shrink = wanted / gl_PointSize;
  vColour = vec4(shade, alpha * inside.x * inside.y * shrink * shrink);
  if (vColour.a < 0.004) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

#ifdef TRAVELLING
// The progress at which the cut passes this grey.
float progressAt(float grey) {
  return (grey + edgeWidth) / (1.0 + edgeWidth);
}

void main() {
  vec4 own = dice();
  float leaves = 0.5 * progressAt(mapAt(position, uv, fromBox, MAP_RIGHT));
  float lands = 1.0 - 0.5 * progressAt(mapAt(destination, uv, toBox, MAP_LEFT));
  float flown = clamp((journey - leaves) / max(lands - leaves, 0.01), 0.0, 1.0);
  float aloft = sin(flown * TURN / 2.0);

  vec3 world = (model * vec4(mix(position, destination, smoothstep(0.0, 1.0, flown)), 1.0)).xyz;
  world += aloft * (0.2 * (own.xyz - 0.5) + vec3(0.0, 0.1, 0.0));
  vec3 carried = mix(surfaceColour(colour), surfaceColour(destinationColour), smoothstep(0.3, 0.7, flown));
  vec3 shade = mix(carried, mix(edgeColour.rgb, flare(), own.y), smoothstep(0.3, 1.0, aloft) * own.x);
  emit(swirl(world, 0.11 * aloft), shade, smoothstep(0.0, 0.1, aloft), 0.6 + 0.8 * own.w * own.w);
}
#else
// Above zero once this ember's piece of surface has vanished. Under a still pointer the grains come
// and go, and so does the threshold, which keeps a few embers leaving.
float vanished(Moment then, vec3 world, float grey, vec4 own) {
  float flicker = 0.07 * sin(TURN * ((emberCycle - then.state.w) / EMBER_LIFE + own.z));
  float byPointer = pow(field(world, then.ball), 0.4) - mix(0.2, 0.75, own.y) + flicker;
  return max(byPointer, then.state.z + 0.5 - grey);
}

void main() {
  vec4 own = dice();
  vec3 world = (model * vec4(position, 1.0)).xyz;
  float grey = mapAt(position, uv, box, map);
  float life = EMBER_LIFE * mix(0.3, 1.0, own.x * own.x);

  float age = life;
  Moment birth = trail[0];
  float later = vanished(trail[0], world, grey, own);
  for (int i = 1; i < TRAIL_LENGTH && trail[i - 1].state.w < life; i++) {
    float earlier = vanished(trail[i], world, grey, own);
    if (earlier <= 0.0 && later > 0.0) {
      age = mix(trail[i].state.w, trail[i - 1].state.w, earlier / (earlier - later));
      birth = trail[i];
    }
    later = earlier;
  }

  float spent = min(age / life, 1.0);
  float thrown = 1.0 - exp(-2.5 * age);
  float lightness = 0.45 + 0.9 * own.w;
  float swelling = max(offsetDistance * field(world, birth.ball), swell);
  world += mat3(model) * direction * (swelling + 0.06 * thrown);
  world += (fract(own.xyz * 97.0) - 0.5) * 0.2 * thrown;
  world.xy += birth.state.xy * 0.11 * thrown * lightness + wind * (age - 0.3 * thrown) * lightness;

  vec3 shade = mix(surfaceColour(colour), flare(), smoothstep(0.0, 0.16, spent));
  shade = mix(shade, edgeColour.rgb, smoothstep(0.1, 0.45, spent));
  shade *= 1.0 - 0.45 * smoothstep(0.45, 1.0, spent);
  float twinkle = 0.8 + 0.2 * sin(TURN * own.y * 9.0 + age * 19.0);
  float alpha = smoothstep(0.0, 0.04, age) * (1.0 - smoothstep(0.35, 1.0, spent)) * twinkle;
  float rare = pow(fract(own.w * 61.0), 14.0);
  emit(swirl(world, 0.085 * age), shade, alpha, (0.55 + 1.3 * rare) * (1.0 - 0.3 * spent));
}
#endif
