// meshoptimizer's decoder, as a file of its own that only compressed models download.
import { MeshoptDecoder } from 'meshoptimizer/decoder';

// By cgltf's numbers.
const MODES = ['', 'ATTRIBUTES', 'TRIANGLES', 'INDICES'];
const FILTERS = ['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR'];

export const { ready } = MeshoptDecoder;

export function decode(
  data: Uint8Array,
  out: Uint8Array,
  count: number,
  stride: number,
  mode: number,
  filter: number,
): boolean {
  try {
    MeshoptDecoder.decodeGltfBuffer(out, count, stride, data, MODES[mode] ?? '', FILTERS[filter]);
    return true;
  } catch {
    return false;
  }
}
