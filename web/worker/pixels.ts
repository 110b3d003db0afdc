import { failure } from '../common/errors.ts';
import { MAX_PICTURE_SIDE } from '../common/table.ts';
import type { Pixels } from '../common/types.ts';
import { scaleFor, scratchCanvas } from '../import/canvas.ts';
import { type Cropper, WHOLE } from '../import/margins.ts';
import { rasterFormat } from '../import/raster.ts';

function jpegSize(file: DataView): number[] {
  for (let at = 2; ; at += file.getUint8(at + 1) === 0xff ? 1 : 2 + file.getUint16(at + 2)) {
    const marker = file.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return [file.getUint16(at + 5), file.getUint16(at + 7)];
  }
}

/** Only the extended format can be read simply; the other two pack 14 bits a side. */
function webpSize(file: DataView): number[] {
  const kind = String.fromCharCode(file.getUint8(15));
  if (kind === 'X') return [24, 27].map((at) => (file.getUint32(at, true) & 0xffffff) + 1);
  if (kind === 'L')
    return [0, 14].map((shift) => ((file.getUint32(21, true) >> shift) & 0x3fff) + 1);
  return [26, 28].map((at) => file.getUint16(at, true) & 0x3fff);
}

/** The sides that the header declares. A small file can ask the decoder for gigabytes. */
function declaredSize(bytes: Uint8Array): number[] {
  const file = new DataView(bytes.buffer);
  const format = rasterFormat(bytes);
  try {
    if (format === 'png') return [file.getUint32(16), file.getUint32(20)];
    return format === 'jpeg' ? jpegSize(file) : format ? webpSize(file) : [];
  } catch {
    return []; // It is cut short, which the decoder will report.
  }
}

async function decodeFile(file: Blob, name: string): Promise<ImageBitmap> {
  if (
    declaredSize(new Uint8Array(await file.arrayBuffer())).some((side) => side > MAX_PICTURE_SIDE)
  )
    throw failure('too-large', name, `has more than ${MAX_PICTURE_SIDE} pixels on a side`);
  return createImageBitmap(file.slice()); // Without its MIME type, which may be wrong.
}

/** Shrinks a file if a side is longer than `side`. With a cropper, its margins go first. */
export async function decodePixels(
  picture: Blob | ImageBitmap,
  name: string,
  side: number,
  cropper?: Cropper,
): Promise<Pixels> {
  const bitmap = picture instanceof Blob ? await decodeFile(picture, name) : picture;
  const shrinks = picture instanceof Blob && scaleFor(bitmap.width, bitmap.height, side) < 1;
  const crop = (shrinks && cropper?.(bitmap, bitmap.width / bitmap.height)) || WHOLE;
  const [left, across] = [Math.round(crop.x * bitmap.width), Math.round(crop.width * bitmap.width)];
  const [top, down] = [Math.round(crop.y * bitmap.height), Math.round(crop.height * bitmap.height)];
  const scale = shrinks ? Math.min(scaleFor(across, down, side), 1) : 1;
  const context = scratchCanvas(across * scale, down * scale);
  const { width, height } = context.canvas;
  context.drawImage(bitmap, left, top, across, down, 0, 0, width, height);
  bitmap.close();
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}
