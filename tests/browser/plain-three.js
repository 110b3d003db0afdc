// The pointer effect of docs/effect.md in plain three.js, as one would write it without tricks. It is
// the tests' oracle and the benchmark's baseline, and shares no code with the product.
import noise from 'glsl-noise/simplex/4d.glsl';
import {
  DoubleSide,
  Mesh,
  PerspectiveCamera,
  Scene,
  ShaderMaterial,
  Vector3,
  WebGLRenderer,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const common = `
  uniform vec3 centre;
  uniform float radius, transitionSize, offsetDistance, noiseSize, time;
  varying vec3 w;
  float f(vec3 p) {
    float x = clamp((length(p - centre) - radius) / transitionSize, 0.0, 1.0);
    return REVEAL ? x : 1.0 - x;
  }`;

const vertexShader = `${common}
  void main() {
    vec3 moved = position + normal * f((modelMatrix * vec4(position, 1.0)).xyz) * offsetDistance;
    w = (modelMatrix * vec4(moved, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(w, 1.0);
  }`;

const fragmentShader = `${common}
  ${noise.replace(/#pragma.*/, '')}
  void main() {
    float g = pow(f(w), 0.4);
    float n = 0.5 + 0.5 * snoise(vec4(w / noiseSize, 0.5 * time));
    float m = 1.02 * g - 0.01;
    float a = clamp(smoothstep(m, m + 0.3, n) / (2.0 * fwidth(n)), 0.0, 1.0);
    if (g > 0.99) a = 0.0;
    if (g < 0.1) a = 1.0;
    if (a < 0.1) discard;
    float b = g < 0.01 ? 1.0 : smoothstep(m, m + 0.01, n - 0.2);
    gl_FragColor = vec4(mix(vec3(255.0, 77.0, 0.0), vec3(242.0), b) / 255.0, max(a, 0.2));
  }`;

export const loadScene = async (url) => (await new GLTFLoader().loadAsync(url)).scene;

export function createPlain(geometry, width, height) {
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.setSize(width, height);
  const camera = new PerspectiveCamera(40, width / height, 1, 20);
  camera.position.set(0, 0.5, 5);
  camera.lookAt(0, 0, 0);
  const names = ['time', 'radius', 'transitionSize', 'offsetDistance', 'noiseSize'];
  const uniforms = {
    centre: { value: new Vector3() },
    ...Object.fromEntries(names.map((name) => [name, { value: 0 }])),
  };
  const [dissolve, reveal] = ['false', 'true'].map(
    (REVEAL) =>
      new ShaderMaterial({
        uniforms,
        vertexShader,
        fragmentShader,
        defines: { REVEAL },
        transparent: true,
        side: DoubleSide,
        forceSinglePass: true,
      }),
  );
  const mesh = new Mesh(geometry);
  const scene = new Scene().add(mesh);

  return {
    canvas: renderer.domElement,
    camera,
    mesh,
    draw(frame) {
      mesh.material = frame.mode === 'reveal' ? reveal : dissolve;
      for (const name of names) uniforms[name].value = frame[name];
      uniforms.centre.value.fromArray(frame.centre);
      const q = frame.time / 4;
      mesh.position.y = frame.float ? Math.sin(q) / 10 : 0;
      mesh.rotation.set(
        ...(frame.float ? [Math.cos(q) / 8, Math.sin(q) / 8, Math.sin(q) / 20] : [0, 0, 0]),
      );
      renderer.render(scene, camera);
    },
  };
}
