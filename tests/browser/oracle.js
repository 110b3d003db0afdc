// Runs in the page: what the tests ask of three.js.
import {
  AmbientLight,
  Box3,
  BufferAttribute,
  MeshLambertMaterial,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { createPlain, loadScene } from './plain-three.js';

/** For a mesh that is already welded. three.js's own would weight by area. */
function addAngleWeightedNormals(geometry) {
  const { position } = geometry.attributes;
  const sums = Array.from({ length: position.count }, () => new Vector3());
  const corner = (i) => new Vector3().fromBufferAttribute(position, geometry.index.getX(i));
  for (let i = 0; i < geometry.index.count; i++) {
    const [u, v] = [1, 2].map((step) => corner(i - (i % 3) + ((i + step) % 3)).sub(corner(i)));
    sums[geometry.index.getX(i)].addScaledVector(u.clone().cross(v).normalize(), u.angleTo(v));
  }
  geometry.setAttribute(
    'normal',
    new BufferAttribute(new Float32Array(sums.flatMap((sum) => sum.normalize().toArray())), 3),
  );
}

export async function plainOf(url, width, height) {
  const { geometry } = (await loadScene(url)).getObjectByProperty('isMesh', true);
  if (!geometry.attributes.normal) addAngleWeightedNormals(geometry);
  return createPlain(geometry, width, height);
}

/** Scales the mesh as docs/effect.md says of a fitted logo, and takes the element's field of view. */
export function fitLike({ camera, mesh }, logo) {
  const { geometry } = mesh;
  const scale = 3.75 / geometry.center().boundingBox.getSize(new Vector3()).length();
  geometry.scale(scale, scale, scale);
  const { left, top, width } = logo.getBoundingClientRect();
  const [, halfHeight] = logo.pick(left + width / 2, top).point;
  camera.position.set(0, 0, 7);
  camera.lookAt(0, 0, 0);
  camera.fov = (360 / Math.PI) * Math.atan(halfHeight / 7);
  camera.updateProjectionMatrix();
}

/** `x` and `y` run from 0 to 1, from the top left. */
export function pick({ camera, mesh }, x, y) {
  const raycaster = Object.assign(new Raycaster(), { firstHitOnly: true }); // For three-mesh-bvh.
  raycaster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), camera);
  return raycaster.intersectObject(mesh)[0]?.point.toArray();
}

export async function measure(url) {
  const scene = await loadScene(url);
  scene.updateMatrixWorld(true);
  const box = new Box3();
  let triangles = 0;
  scene.traverse((object) => {
    if (!object.isMesh) return;
    triangles += (object.geometry.index ?? object.geometry.attributes.position).count / 3;
    box.expandByObject(object, true);
  });
  return { triangles, bounds: { min: box.min.toArray(), max: box.max.toArray() } };
}

/** The colour in the middle of a model, under an even light, from the front or from behind. */
export async function colourOf(url, side) {
  const renderer = new WebGLRenderer({ alpha: true, premultipliedAlpha: false });
  renderer.setSize(9, 9);
  const camera = new PerspectiveCamera(1);
  camera.position.set(0, 0, 7 * side);
  camera.lookAt(0, 0, 0);
  const scene = await loadScene(url);
  // A sheen would be the light's colour, and not the material's.
  scene.traverse((mesh) => {
    if (!mesh.material?.isMeshStandardMaterial) return;
    const { color, map, emissive, emissiveMap, side, alphaTest, opacity, transparent } =
      mesh.material;
    mesh.material = new MeshLambertMaterial({
      color,
      map,
      emissive,
      emissiveMap,
      side,
      alphaTest,
      opacity,
      transparent,
      flatShading: true,
    });
  });
  renderer.render(new Scene().add(scene, new AmbientLight('white', Math.PI)), camera);
  const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
  gl.readPixels(4, 4, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  renderer.forceContextLoss();
  return [...pixel];
}
