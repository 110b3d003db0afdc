// The browser decodes a picture, whatever its format.
import { failure } from '../common/failures.ts';
import { MAX_PICTURE_SIDE } from '../common/layout.ts';
import type { Pixels } from '../common/types.ts';
import { halved, scaleFor, scratchCanvas } from '../import/canvas.ts';
import { type Cropper, WHOLE } from '../import/margins.ts';
import { declaredSize } from './declared-size.ts';

/** The last frame of an animation that ends. Not every browser can give it. */
async function lastFrameOf(file: Blob): Promise<VideoFrame | undefined> {
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type: file.type });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount = 1, repetitionCount = 0 } = decoder.tracks.selectedTrack ?? {};
    if (frameCount < 2 || !Number.isFinite(repetitionCount)) return undefined;
    return (await decoder.decode({ frameIndex: frameCount - 1 })).image;
  } finally {
    decoder.close();
  }
}

export async function decodeFile(
  file: Blob,
  name: string,
  options?: ImageBitmapOptions,
): Promise<ImageBitmap> {
  const check = (sides: number[] = []) => {
    if (Math.max(...sides) > MAX_PICTURE_SIDE)
      throw failure('too-large', name, `has more than ${MAX_PICTURE_SIDE} pixels on a side`);
  };
  const declared = await declaredSize(file);
  check(declared);
  const frame = options ? undefined : await lastFrameOf(file).catch(() => undefined);
  // Without its MIME type, which may be wrong.
  const bitmap = await createImageBitmap(frame ?? file.slice(), options).catch((thrown) => {
    throw declared ? thrown : failure('format', name, 'is not in a format that can be read');
  });
  frame?.close();
  check([bitmap.width, bitmap.height]);
  return bitmap;
}

/** Shrinks a bitmap if a side is longer than `side`, and closes it. With a cropper, its margins go first. */
export function pixelsOf(
  bitmap: ImageBitmap,
  side = Number.POSITIVE_INFINITY,
  cropper?: Cropper,
): Pixels {
  const aspect = bitmap.width / bitmap.height;
  const shrinks = Number.isFinite(side) && scaleFor(bitmap.width, bitmap.height, side) < 1;
  const crop = (shrinks && cropper?.(bitmap, aspect)) || WHOLE;
  const [left, across] = [Math.round(crop.x * bitmap.width), Math.round(crop.width * bitmap.width)];
  const [top, down] = [Math.round(crop.y * bitmap.height), Math.round(crop.height * bitmap.height)];
  // Shrinking a logo by a little would only blur it.
  const fitting = shrinks ? Math.min(scaleFor(across, down, side), 1) : 1;
  const scale = cropper && fitting > 0.5 && scaleFor(across, down, 4096) >= 1 ? 1 : fitting;
  const context = scratchCanvas(across * scale, down * scale);
  const { width, height } = context.canvas;
  const source = halved(bitmap, scale);
  const [x, y] = [source.width / bitmap.width, source.height / bitmap.height];
  context.drawImage(source, left * x, top * y, across * x, down * y, 0, 0, width, height);
  bitmap.close();
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}

export async function decodePixels(
  picture: Blob | ImageBitmap,
  name: string,
  side: number,
  cropper?: Cropper,
): Promise<Pixels> {
  return picture instanceof Blob
    ? pixelsOf(await decodeFile(picture, name), side, cropper)
    : pixelsOf(picture);
}
