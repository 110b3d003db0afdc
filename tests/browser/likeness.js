// Compares the element with the browser's own drawing of the same picture.
import { count, decodePng, snapshot } from './pictures.js';

/** The middle of a picture's box and its width plus height, to a fraction of a pixel. */
function placeOf(picture) {
  const [columns, rows] = [picture.width, picture.height].map((length) => Array(length).fill(0));
  count(picture, (_r, _g, _b, a, x, y) => {
    columns[x] = Math.max(columns[x], a / 255);
    rows[y] = Math.max(rows[y], a / 255);
  });
  const [[left, right], [top, bottom]] = [columns, rows].map((most) => {
    const [first, last] = [most.findIndex((a) => a > 0.5), most.findLastIndex((a) => a > 0.5)];
    return [
      first + 1 - most[first] - (most[first - 1] ?? 0),
      last + most[last] + (most[last + 1] ?? 0),
    ];
  });
  return { x: (left + right) / 2, y: (top + bottom) / 2, spread: right - left + bottom - top };
}

/** The browser's drawing of `src`, scaled and moved to lie where `ours` does. */
async function browserDrawing(page, src, ours) {
  const draw = async (size, place) => {
    const url = await page.evaluate(
      async ([src, [width, height], place]) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const [x, y, side] = place;
        const scale = side / Math.max(image.width, image.height);
        canvas
          .getContext('2d', { willReadFrequently: true })
          .drawImage(image, x, y, image.width * scale, image.height * scale);
        return canvas.toDataURL();
      },
      [src, size, place],
    );
    return decodePng(Buffer.from(url.split(',')[1], 'base64'));
  };
  const [target, found] = [placeOf(ours), placeOf(await draw([2048, 2048], [0, 0, 2048]))];
  const scale = target.spread / found.spread;
  return draw(
    [ours.width, ours.height],
    [target.x - found.x * scale, target.y - found.y * scale, 2048 * scale],
  );
}

/** `overlap` is intersection over union, and `colourError` the mean over channels and shared pixels. */
export async function likeness(page, src, width = 1024, height = width) {
  const ours = await snapshot(page, { width, height });
  const theirs = await browserDrawing(page, src, ours);
  let [both, either, error] = [0, 0, 0];
  for (let i = 0; i < ours.data.length; i += 4) {
    const [one, other] = [ours.data[i + 3] > 127, theirs.data[i + 3] > 127];
    if (one || other) either++;
    if (!one || !other) continue;
    both++;
    for (let k = i; k < i + 3; k++) error += Math.abs(ours.data[k] - theirs.data[k]) / 3;
  }
  return { overlap: both / either, colourError: error / both, ours, theirs };
}
