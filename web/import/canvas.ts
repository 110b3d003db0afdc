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

/** Halves a picture until `scale` asks for no more than one halving. Some browsers shrink by picking
 * pixels, which loses a hairline, but in a halving every pixel counts. */
export function halved<T extends ImageBitmap | OffscreenCanvas>(
  picture: T,
  scale: number,
): T | OffscreenCanvas {
  if (scale >= 0.5) return picture;
  const context = scratchCanvas(picture.width / 2, picture.height / 2);
  context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height);
  return halved(context.canvas, 2 * scale);
}
