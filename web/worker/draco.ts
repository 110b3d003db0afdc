// Draco's decoder, as a file of its own that only compressed models download.
import type { DecoderModule } from 'draco3d';
import createDecoderModule from 'draco3d/draco_decoder_nodejs.js';

export interface DracoMesh {
  /** Of vertices and of indices. */
  counts: [number, number];
  readIndices(out: Uint8Array): boolean;
  /** `type` is cgltf's number for a component type. */
  readAttribute(id: number, type: number, out: Uint8Array): boolean;
  close(): void;
}

function open(draco: DecoderModule, data: Uint8Array): DracoMesh | undefined {
  const decoder = new draco.Decoder();
  const mesh = new draco.Mesh();
  const buffer = new draco.DecoderBuffer();
  const close = () => {
    for (const object of [mesh, buffer, decoder]) draco.destroy(object);
  };
  buffer.Init(new Int8Array(data.buffer, data.byteOffset, data.length), data.length);
  if (!decoder.DecodeBufferToMesh(buffer, mesh).ok()) {
    close();
    return undefined;
  }

  const copy = (out: Uint8Array, write: (address: number) => unknown): boolean => {
    const address = draco._malloc(out.length);
    const written = !!write(address);
    out.set(draco.HEAPU8.subarray(address, address + out.length));
    draco._free(address);
    return written;
  };
  const types = [
    draco.DT_INT8,
    draco.DT_UINT8,
    draco.DT_INT16,
    draco.DT_UINT16,
    draco.DT_UINT32,
    draco.DT_FLOAT32,
  ];
  return {
    counts: [mesh.num_points(), mesh.num_faces() * 3],
    readIndices: (out) =>
      copy(out, (address) => decoder.GetTrianglesUInt32Array(mesh, out.length, address)),
    readAttribute: (id, type, out) => {
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      const dataType = types[type - 1] ?? draco.DT_FLOAT32;
      return copy(out, (address) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, dataType, out.length, address),
      );
    },
    close,
  };
}

export async function start(
  wasmBinary: ArrayBuffer,
): Promise<(data: Uint8Array) => DracoMesh | undefined> {
  const draco = await createDecoderModule({ wasmBinary });
  return (data) => open(draco, data);
}
