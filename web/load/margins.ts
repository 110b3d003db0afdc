// Finds the logo within a picture, so that no pixels are spent on wide margins.
import { scaleFor, scratchCanvas } from './canvas.ts';
import { Matte } from './job.ts';

/** A part of a picture, in fractions of the whole. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const WHOLE: Crop = { x: 0, y: 0, width: 1, height: 1 };
const PROBE_SIDE = 256;
/** Pixels of the probe that stay around the logo, from which C will recognise a backdrop. */
const SPARE = 3;

export function drawCrop(
  image: CanvasImageSource,
  aspect: number,
  crop: Crop,
  side: number,
): OffscreenCanvasRenderingContext2D {
  const scale = scaleFor(crop.width * aspect, crop.height, side);
  const context = scratchCanvas(crop.width * aspect * scale, crop.height * scale);
  const [width, height] = [context.canvas.width / crop.width, context.canvas.height / crop.height];
  context.drawImage(image, -crop.x * width, -crop.y * height, width, height);
  return context;
}

type Box = [left: number, top: number, right: number, bottom: number];

/** The box of the pixels that pass a test, which gets each one's offset. Empty if there are none. */
function boxOf(rowLength: number, within: Box, passes: (offset: number) => boolean): Box {
  let [right, bottom, left, top] = within;
  for (let y = within[1]; y < within[3]; y++)
    for (let x = within[0]; x < within[2]; x++) {
      if (!passes((y * rowLength + x) * 4)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  return [left, top, right, bottom];
}

/** What lies on a plain card that `matte` will drop; or else all that is visible. */
function contentOf({ data, width, height }: ImageData, matte: number): Box {
  const at = (offset: number) => data[offset] ?? 0;
  const visible = boxOf(width, [0, 0, width, height], (offset) => at(offset + 3) > 0);
  const card = visible.map((edge, side) => (side < 2 ? edge + 1 : edge - 1)) as Box;
  const corner = (card[1] * width + card[0]) * 4;
  const isWhite = Math.min(at(corner), at(corner + 1), at(corner + 2)) >= 240;
  const fills = visible.join() === [0, 0, width, height].join();
  if (!(isWhite ? matte & Matte.dropWhite : fills && matte & Matte.dropAny)) return visible;

  const [holeLeft, , holeRight] = boxOf(width, card, (offset) => at(offset + 3) < 250);
  const marks = boxOf(width, card, (offset) =>
    [0, 1, 2].some((k) => Math.abs(at(offset + k) - at(corner + k)) > 3),
  );
  const surrounded = marks[0] < marks[2] && marks.every((edge, side) => edge !== card[side]);
  return surrounded && holeLeft >= holeRight ? marks : visible;
}

export function findLogo(image: CanvasImageSource, aspect: number, matte: number): Crop {
  let crop = WHOLE;
  for (let zooming = true, round = 0; zooming && round < 3; round++) {
    const probe = drawCrop(image, aspect, crop, PROBE_SIDE);
    const { width, height } = probe.canvas;
    const box = contentOf(probe.getImageData(0, 0, width, height), matte);
    if (box[0] >= box[2]) break;
    const [left, top] = [Math.max(box[0] - SPARE, 0), Math.max(box[1] - SPARE, 0)];
    const across = (Math.min(box[2] + SPARE, width) - left) / width;
    const down = (Math.min(box[3] + SPARE, height) - top) / height;
    zooming = Math.max(across, down) < 0.25;
    crop = {
      x: crop.x + (left / width) * crop.width,
      y: crop.y + (top / height) * crop.height,
      width: across * crop.width,
      height: down * crop.height,
    };
  }
  return crop;
}
