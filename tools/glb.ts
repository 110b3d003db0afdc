const padded = (bytes: Buffer, filler: number): Buffer =>
  Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
const words = (...values: number[]): Buffer => Buffer.from(new Uint32Array(values).buffer);

/** Wraps a glTF document and its buffer as a GLB file. */
export function packGlb(document: object, buffer: Buffer): Buffer {
  const [json, binary] = [padded(Buffer.from(JSON.stringify(document)), 0x20), padded(buffer, 0)];
  const chunks = [
    words(json.length),
    Buffer.from('JSON'),
    json,
    words(binary.length),
    Buffer.from('BIN\0'),
    binary,
  ];
  return Buffer.concat([
    Buffer.from('glTF'),
    words(2, 28 + json.length + binary.length),
    ...chunks,
  ]);
}

/** A GLB file of one mesh, with positions alone. */
export function encodeGlb(positions: Float32Array, indices: Uint16Array | Uint32Array): Buffer {
  const extreme = (pick: (a: number, b: number) => number) =>
    [0, 1, 2].map((axis) =>
      positions.filter((_, i) => i % 3 === axis).reduce((a, b) => pick(a, b)),
    );
  const document = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        type: 'VEC3',
        count: positions.length / 3,
        min: extreme(Math.min),
        max: extreme(Math.max),
      },
      {
        bufferView: 1,
        componentType: indices instanceof Uint16Array ? 5123 : 5125,
        type: 'SCALAR',
        count: indices.length,
      },
    ],
    bufferViews: [
      { buffer: 0, byteLength: positions.byteLength },
      { buffer: 0, byteOffset: positions.byteLength, byteLength: indices.byteLength },
    ],
    buffers: [{ byteLength: positions.byteLength + indices.byteLength }],
  };
  return packGlb(
    document,
    Buffer.concat([Buffer.from(positions.buffer), Buffer.from(indices.buffer)]),
  );
}
