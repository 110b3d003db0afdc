// Two copies on one grid of pixels, which is what a morph needs.
import { contextOf } from '../common/canvas.ts';
import type { Pixels, Region } from '../common/types.ts';

/** Both regions of a pair count from the same point. */
export interface Framed {
  pixels: Pixels;
  region: Region;
}

export const moved = (region: Region, { x, y }: { x: number; y: number }): Region => ({
  ...region,
  left: region.left + x,
  top: region.top + y,
});

export function canvasOf({ data, width, height, colorSpace }: Pixels): HTMLCanvasElement {
  const context = contextOf(width, height, colorSpace);
  context.putImageData(new ImageData(data as ImageDataArray, width, height, { colorSpace }), 0, 0);
  return context.canvas;
}

/** CSS pixels beyond its own size, past which a picture is too far off to be worth the pixels between. */
const FURTHEST = 400;

/** Grows a region to hold another, by whole pixels of the screen, and of CSS too where that can be. */
function widened(region: Region, other: Region): Region {
  const grid = Number.isInteger(region.pixelRatio) ? 1 : region.pixelRatio;
  const whole = (length: number, size: number) =>
    Math.ceil(Math.min(Math.max(length, 0), size + FURTHEST) * grid - 0.01) / grid;
  const span = (start: 'left' | 'top', size: 'width' | 'height') => {
    const before = whole(region[start] - other[start], other[size]);
    const after = whole(other[start] + other[size] - region[start] - region[size], other[size]);
    return { [start]: region[start] - before, [size]: region[size] + before + after };
  };
  return { ...region, ...span('left', 'width'), ...span('top', 'height') };
}

function reframed(
  { pixels, region }: Framed,
  to: Region,
  colorSpace: PredefinedColorSpace,
): Pixels {
  const [x = 0, y = 0, across = 0, down = 0, width = 0, height = 0] = [
    ...[region.left - to.left, region.top - to.top, region.width, region.height],
    ...[to.width, to.height],
  ].map((length) => Math.round(length * to.pixelRatio));
  const fits =
    !x &&
    !y &&
    [across, down, pixels.width, pixels.height].join() === [width, height, width, height].join();
  if (fits && (pixels.colorSpace ?? 'srgb') === colorSpace) return pixels;
  const [context, picture] = [contextOf(width, height, colorSpace), canvasOf(pixels)];
  context.drawImage(picture, x, y, across, down);
  const result = context.getImageData(0, 0, width, height);
  picture.width = context.canvas.width = 0; // Their memory is given back now.
  return result;
}

/** `kept` is the one that the page shows, and stays on its very pixels. */
export function pair(kept: Framed, other: Framed): [region: Region, kept: Pixels, other: Pixels] {
  const region = widened(kept.region, other.region);
  const isWide = [kept, other].some(({ pixels }) => pixels.colorSpace === 'display-p3');
  const colorSpace = isWide ? 'display-p3' : 'srgb';
  return [region, reframed(kept, region, colorSpace), reframed(other, region, colorSpace)];
}
