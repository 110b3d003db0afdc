import type { Measures, Pose } from '../common/types.ts';

export interface SnapshotOptions extends Pose {
  /** Pixels. One that is left out follows the element's shape; both, its size. */
  width?: number;
  height?: number;
  /** The frame on show, with its pointer and its dust, in place of a pose. */
  live?: boolean;
}

const LONGEST_SIDE = 4096;

export function snapshotSize(asked: SnapshotOptions, element: Measures): [number, number] {
  const shape = element.width / element.height || 2;
  const ownWidth = Math.min(
    (element.width || 300) * element.pixelRatio,
    LONGEST_SIDE * Math.min(shape, 1),
  );
  const width = Math.round(asked.width ?? (asked.height ? asked.height * shape : ownWidth));
  const height = Math.round(asked.height ?? (asked.width ?? ownWidth) / shape);
  if (![width, height].every((side) => side >= 1 && side <= LONGEST_SIDE))
    throw new RangeError(`width and height must be from 1 to ${LONGEST_SIDE}`);
  return [width, height];
}
