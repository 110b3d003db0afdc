// Canvases, and what comes out of them.

import { make } from './dom.ts';
import { LogoError } from './errors.ts';

const TOO_LARGE = 'The picture needs more memory than there is. Use a smaller one.';

/** In main memory, so it is quick to read. Not every browser gives an OffscreenCanvas the page's fonts. */
export function contextOf(width = 1, height = 1, colorSpace: PredefinedColorSpace = 'srgb') {
  const options: CanvasRenderingContext2DSettings = { willReadFrequently: true, colorSpace };
  const context = make('canvas', { width, height }).getContext('2d', options);
  if (!context) throw new RangeError(TOO_LARGE);
  return context;
}

export const pngOf = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new LogoError({ code: 'too-large', message: TOO_LARGE })),
    ),
  );
