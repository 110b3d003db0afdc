// Canvases, and what comes out of them.
import { make } from './dom.ts';
import { failure } from './errors.ts';

const tooLarge = () => failure('too-large', 'The picture', 'needs more memory than there is');

/** In main memory, so it is quick to read. Not every browser gives an OffscreenCanvas the page's fonts. */
export function contextOf(width = 1, height = 1, colorSpace: PredefinedColorSpace = 'srgb') {
  const options: CanvasRenderingContext2DSettings = { willReadFrequently: true, colorSpace };
  const context = make('canvas', { width, height }).getContext('2d', options);
  if (!context) throw new RangeError(tooLarge().message);
  return context;
}

export const pngOf = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(tooLarge()))),
  );
