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
out vec3 vShape; // Half the streak, and its half width, in a sprite from -1 to 1.

const float TURN = 6.2831853;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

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

// `blur` is how far the ember moves while the shutter is open.
void emit(vec3 world, vec2 blur, vec3 shade, float alpha, float size) {
  gl_Position = viewProjection * vec4(world, 1.0);
  vec2 inside = 1.0 - smoothstep(0.78, 0.97, abs(gl_Position.xy / gl_Position.w));
  // A square logo has far more surface than a word, for the same number of embers.
  size *= clamp(sqrt(box.z * box.w / 2.6), 1.0, 1.6);
  // An ember narrower than a pixel or two would flicker, so it is fainter instead.
  float wanted = 0.013 * size * emberSize * pixelsPerUnit;
  float width = max(wanted, 1.8);
  vec2 streak = blur * pixelsPerUnit * min(1.0, 0.07 / (length(blur) + 1e-6));
  gl_PointSize = width + length(streak);
  vShape = vec3(streak.x, -streak.y, width) / gl_PointSize;
  vColour = vec4(shade, alpha * inside.x * inside.y * wanted / width);
  if (vColour.a < 0.004) gl_Position = NOWHERE;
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
  emit(swirl(world, 0.11 * aloft), vec2(0.0), shade, smoothstep(0.0, 0.1, aloft), 0.8 + 1.2 * own.w * own.w);
}
#else
// Above zero once this ember's piece of surface has vanished. Under a still pointer the grains come
// and go, and so does the threshold, which keeps a few embers leaving.
float vanished(Moment then, vec3 world, float grey, vec4 own) {
  float flicker = 0.2 * sin(TURN * ((emberCycle - then.state.w) / EMBER_LIFE + own.z));
  float byPointer = pow(field(world, then.ball), 0.4) - mix(0.35, 0.8, own.y) + flicker;
  return max(byPointer, then.state.z + 0.5 - grey);
}

// Where an ember that left `world` is, `age` seconds later. Light ones go further.
vec3 flight(vec3 world, vec2 stir, vec4 own, float age) {
  float thrown = 1.0 - exp(-2.5 * age);
  float lightness = 0.5 + 0.6 * own.w + 0.9 * pow(own.w, 12.0);
  world += (mat3(model) * direction * 0.05 + (fract(own.xyz * 97.0) - 0.5) * 0.09) * thrown;
  world.xy += (stir * 0.13 * thrown + wind * (age - 0.25 * thrown)) * lightness;
  return swirl(world, 0.12 * age);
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
  world += mat3(model) * direction * max(offsetDistance * field(world, birth.ball), swell);
  vec3 now = flight(world, birth.state.xy, own, age);
  vec3 before = flight(world, birth.state.xy, own, age - 0.04);

  // The surface's colour, a flare, the edge's colour, and then ever darker.
  vec3 shade = mix(surfaceColour(colour), flare(), smoothstep(0.0, 0.14, spent));
  shade = mix(shade, edgeColour.rgb, smoothstep(0.08, 0.3 + 0.5 * own.z * own.z, spent));
  shade *= 1.0 - 0.35 * smoothstep(0.5, 1.0, spent);
  float twinkle = 0.85 + 0.15 * sin(TURN * own.y * 9.0 + age * 19.0);
  float alpha = smoothstep(0.0, 0.04, age) * (1.0 - smoothstep(0.4, 1.0, spent)) * twinkle;
  // Most are dust. The few that are sparks are larger, and leave streaks.
  float spark = pow(own.w, 24.0);
  emit(now, (now - before).xy * glow * (0.15 + 1.3 * spark), shade, alpha, 0.55 + 0.3 * own.y + spark);
}
#endif
