/** A canvas in main memory. One on the GPU would have to be read back, and smooths edges worse. */
export function scratchCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(
    Math.max(Math.round(width), 1),
    Math.max(Math.round(height), 1),
  );
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new RangeError();
  context.imageSmoothingQuality = 'high';
  return context;
}

const MOST_PIXELS = 6.5e6;

/** The scale that makes the longer side `side` pixels, or less if that would be too many pixels. */
export const scaleFor = (width: number, height: number, side: number): number =>
  Math.min(side / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
