// Finds a page on which every part of a logo can be seen.
import { contextOf } from '../common/canvas.ts';
import { channelsOf } from '../common/lightness.ts';
import { BLACK, WHITE } from './state.ts';

/** Pixels of a picture that are enough to tell. */
export const SIDE = 256;
const PAGES = { [BLACK]: 'black', [WHITE]: 'white', '#8a8a90': 'grey' };
/** The least ratio of luminances that shows, and the share of an outline that may fall below it. */
const [FAINT, SPARE] = [1.45, 0.04];

export const nameOfPage = (page: string): string => PAGES[page] ?? page;

const luminanceOf = ([red = 0, green = 0, blue = 0]: Iterable<number>): number =>
  0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2 + 0.05;

/** Only its outline meets the page: white within a logo is no trouble on white. */
function outlineOf(picture: CanvasImageSource): number[] {
  const context = contextOf(SIDE, SIDE);
  context.drawImage(picture, 0, 0, SIDE, SIDE);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  const isIn = (index: number) => (data[4 * index + 3] ?? 0) > 127;
  return [...Array(SIDE * SIDE).keys()]
    .filter((index) => isIn(index) && ![-1, 1, -SIDE, SIDE].every((step) => isIn(index + step)))
    .map((index) => luminanceOf(data.subarray(4 * index, 4 * index + 3)));
}

/** The page that it has, if that will do. */
export function pageFor(pictures: CanvasImageSource[], current: string): string {
  const outline = pictures.flatMap(outlineOf);
  const lostOn = (page: string) => {
    const behind = luminanceOf(channelsOf(page));
    const lost = outline.filter((own) => Math.max(own / behind, behind / own) < FAINT).length;
    return Math.max(lost / outline.length || 0, SPARE);
  };
  return Object.keys(PAGES).reduce(
    (best, page) => (lostOn(page) < lostOn(best) ? page : best),
    current,
  );
}
