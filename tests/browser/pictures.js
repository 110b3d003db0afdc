// Pictures as {width, height, data}, and ways to compare them.
import { PNG } from 'pngjs';

export const decodePng = (bytes) => PNG.sync.read(Buffer.from(bytes));

/** The element's own PNG of a frame. */
export async function snapshot(page, options = {}, selector = 'logo-dissolve') {
  const png = await page.$eval(
    selector,
    (element, options) => element.snapshot(options).then(toBase64),
    options,
  );
  return decodePng(Buffer.from(png, 'base64'));
}

/** What a visitor sees of an element. */
export async function screenshot(page, selector = 'logo-dissolve') {
  const clip = await page.locator(selector).first().boundingBox();
  return decodePng(await page.screenshot({ clip }));
}

export const pixelAt = ({ data, width }, x, y) => [
  ...data.subarray((Math.floor(y) * width + Math.floor(x)) * 4).subarray(0, 4),
];

/** How many pixels pass a test of (r, g, b, a, x, y). */
export function count({ data, width }, test) {
  let total = 0;
  for (let i = 0; i < data.length; i += 4)
    if (
      test(
        data[i],
        data[i + 1],
        data[i + 2],
        data[i + 3],
        (i / 4) % width,
        Math.floor(i / 4 / width),
      )
    )
      total++;
  return total;
}

export const isLit = (r, g, b, a) => (Math.max(r, g, b) * a) / 255 > 16;
export const isWhite = (r, g, b, a) => Math.min(r, g, b, a) > 230;
export const isOrange = (r, g, b, a) => a > 100 && r > 150 && g < r * 0.6 && b < 60;
export const isVisible = (_r, _g, _b, a) => a > 0;

/** On black: the share of lit pixels in which a channel is off by more than 16. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Number.POSITIVE_INFINITY;
  let [lit, differing] = [0, 0];
  for (let i = 0; i < a.data.length; i += 4) {
    let brightest = 0;
    let gap = 0;
    for (let k = i; k < i + 3; k++) {
      const one = (a.data[k] * a.data[i + 3]) / 255;
      const other = (b.data[k] * b.data[i + 3]) / 255;
      brightest = Math.max(brightest, one, other);
      gap = Math.max(gap, Math.abs(one - other));
    }
    if (brightest > 16) lit++;
    if (gap > 16) differing++;
  }
  return differing / lit;
}

export const identical = (a, b) => a.width === b.width && a.data.equals(b.data);

/** The box of the pixels that pass a test, with its right and bottom excluded. */
export function boundsOf(picture, test = isLit) {
  const box = { left: picture.width, top: picture.height, right: 0, bottom: 0 };
  count(picture, (r, g, b, a, x, y) => {
    if (test(r, g, b, a))
      Object.assign(box, {
        left: Math.min(box.left, x),
        top: Math.min(box.top, y),
        right: Math.max(box.right, x + 1),
        bottom: y + 1,
      });
  });
  return box;
}

/** A PNG file whose pixels come from a function of (x, y) that returns RGB or RGBA. */
export function makePng(width, height, colourAt) {
  const png = new PNG({ width, height });
  png.data.fill(255);
  for (let i = 0; i < width * height; i++)
    png.data.set(colourAt(i % width, Math.floor(i / width)), i * 4);
  return PNG.sync.write(png, { filterType: 0 });
}
