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

/** Any CSS colour, from 0 to 255 and with alpha. */
export function channelsOf(colour: string, colorSpace?: PredefinedColorSpace): number[] {
  const context = Object.assign(contextOf(1, 1, colorSpace), { fillStyle: colour });
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

export const lightnessOf = ([red = 0, green = 0, blue = 0]: readonly number[]): number =>
  0.3 * red + 0.6 * green + 0.1 * blue;
