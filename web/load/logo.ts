import type { Point } from '../engine/stage.ts';

/** A model as its file stores it. For a picture or text, the solid that was made of it. */
export interface LogoInfo {
  triangles: number;
  bounds: { min: Point; max: Point };
}

/** Reads the start of an ld_logo: see src/geometry/logo.h. */
export function infoOf(logo: Uint8Array): LogoInfo {
  const header = new DataView(logo.buffer, logo.byteOffset);
  const point = (offset: number) =>
    [0, 4, 8].map((axis) => header.getFloat32(offset + axis, true)) as Point;
  return { triangles: header.getUint32(4, true), bounds: { min: point(8), max: point(20) } };
}
