// Runs in the page: three.js's raycast as an expert would set it up.
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';

export { pick, plainOf } from '../browser/oracle.js';

export function addBvh({ mesh }) {
  mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
  mesh.raycast = acceleratedRaycast;
}
