// Finds a page on which every part of a logo can be seen.
import type { LogoDissolve } from '../index.ts';
import { contextOf } from './dom.ts';

const SIDE = 256;
const PAGES = ['#000000', '#ffffff', '#8a8a90'];
/** The least ratio of luminances that shows, and the share of an outline that may fall below it. */
const [FAINT, SPARE] = [1.45, 0.04];

const luminanceOf = ([red = 0, green = 0, blue = 0]: Iterable<number>): number =>
  0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2 + 0.05;

/** Only its outline meets the page: white within a logo is no trouble on white. */
async function outlineOf(logo: LogoDissolve): Promise<number[]> {
  const context = contextOf(SIDE, SIDE);
  context.drawImage(
    await createImageBitmap(await logo.snapshot({ width: SIDE, height: SIDE })),
    0,
    0,
  );
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  const isIn = (index: number) => (data[4 * index + 3] ?? 0) > 127;
  return [...Array(SIDE * SIDE).keys()]
    .filter((index) => isIn(index) && ![-1, 1, -SIDE, SIDE].every((step) => isIn(index + step)))
    .map((index) => luminanceOf(data.subarray(4 * index, 4 * index + 3)));
}

/** The page that it has, if that will do. */
export async function pageFor(logo: LogoDissolve, current: string): Promise<string> {
  const outline = await outlineOf(logo);
  const lostOn = (page: string) => {
    const behind = luminanceOf([1, 3, 5].map((at) => Number.parseInt(page.slice(at, at + 2), 16)));
    const lost = outline.filter((own) => Math.max(own / behind, behind / own) < FAINT).length;
    return Math.max(lost / outline.length || 0, SPARE);
  };
  return PAGES.reduce((best, page) => (lostOn(page) < lostOn(best) ? page : best), current);
}
