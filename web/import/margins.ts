// Finds the logo within a picture, so that no pixels are spent on wide margins.
import { halved, scaleFor, scratchCanvas } from './canvas.ts';
import type { WasmImporter } from './wasm-importer.ts';

type Drawable = ImageBitmap | HTMLImageElement;

/** A part of a picture, in fractions of the whole. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Finds the part of an image, with this width over its height, that is worth keeping. */
export type Cropper = (image: Drawable, aspect: number) => Crop;

export const WHOLE: Crop = { x: 0, y: 0, width: 1, height: 1 };
const PROBE_SIDE = 256;
/** Pixels of the probe that stay around the logo, from which C will recognise a backdrop. */
const SPARE = 3;

export function drawCrop(
  image: Drawable,
  aspect: number,
  crop: Crop,
  side: number,
): OffscreenCanvasRenderingContext2D {
  const scale = scaleFor(crop.width * aspect, crop.height, side);
  const context = scratchCanvas(crop.width * aspect * scale, crop.height * scale);
  const [width, height] = [context.canvas.width / crop.width, context.canvas.height / crop.height];
  const source = image instanceof ImageBitmap ? halved(image, width / image.width) : image;
  // By a transform, so that an SVG is laid out at its own size.
  context.setTransform(
    width / source.width,
    0,
    0,
    height / source.height,
    -crop.x * width,
    -crop.y * height,
  );
  context.drawImage(source, 0, 0);
  return context;
}

export function findLogo(image: Drawable, aspect: number, tracer: WasmImporter): Crop {
  let crop = WHOLE;
  for (let zooming = true, round = 0; zooming && round < 3; round++) {
    const probe = drawCrop(image, aspect, crop, PROBE_SIDE);
    const { width, height } = probe.canvas;
    const pixels = tracer.storeImage(probe.getImageData(0, 0, width, height));
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = tracer.heap.ints(
      tracer.c.picture_content(...pixels),
      4,
    );
    if (x0 >= x1) break;
    const [left, top] = [Math.max(x0 - SPARE, 0), Math.max(y0 - SPARE, 0)];
    const across = (Math.min(x1 + SPARE, width) - left) / width;
    const down = (Math.min(y1 + SPARE, height) - top) / height;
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
