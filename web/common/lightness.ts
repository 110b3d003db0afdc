// Colours as numbers.
import { contextOf } from './canvas.ts';

/** Any CSS colour, from 0 to 255 and with alpha. */
export function channelsOf(colour: string, colorSpace?: PredefinedColorSpace): number[] {
  const context = Object.assign(contextOf(1, 1, colorSpace), { fillStyle: colour });
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

export const lightnessOf = ([red = 0, green = 0, blue = 0]: readonly number[]): number =>
  0.3 * red + 0.6 * green + 0.1 * blue;
