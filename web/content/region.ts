// The part of the page that a copy of some content covers, and how many pixels it has.
import { ancestorsOf, boundsOf, hold } from '../common/dom.ts';
import { centreOf, transformOf, turnOf } from '../common/transforms.ts';
import type { Region } from '../common/types.ts';

const [LONGEST_SIDE, MOST_PIXELS] = [4000, 8e6];
/** Clear pixels on each side. */
const MARGIN = 4;

/** Layouts differ by less than this for no reason. */
export const round = (value: number): number => Math.round(value * 256) / 256;

/** Reads the page while nothing turns, skews or mirrors these elements. Bounds then tell the size and
 * place of whatever is in them. */
export function upright<T>(elements: Element[], read: () => T): T {
  const holds = elements
    .filter((each) => {
      const { a = 1, b = 0, c = 0, d = 1 } = turnOf(each) ?? {};
      return !(a > 0 && d > 0 && Math.abs(b) + Math.abs(c) < 1e-4);
    })
    .map((each) => hold(each, { transform: 'scale(1)', rotate: '0deg', scale: '1' }));
  try {
    return read();
  } finally {
    for (const each of holds) each.cancel();
  }
}

/** Turns bounds in the window into an upright root's own pixels, from its centre. */
export function framerOf(root: Element): (bounds: DOMRect) => DOMRect {
  const { clientX, clientY } = centreOf(boundsOf(root));
  const { a, d } = transformOf(root);
  return ({ x, y, width, height }) =>
    new DOMRect(...[(x - clientX) / a, (y - clientY) / d, width / a, height / d].map(round));
}

/** The frame that holds `shown`, on the grid of the screen's own pixels wherever that can be. `scale` is
 * how much transforms enlarge the root. */
export function regionOf(root: Element, shown: DOMRect, scale: number): Region {
  const pixelRatio = Math.min(
    devicePixelRatio * (round(scale) || 1),
    LONGEST_SIDE / Math.max(shown.width, shown.height),
    Math.sqrt(MOST_PIXELS / (shown.width * shown.height)),
  );
  // It is first drawn on the window's pixels, or on those of an ancestor that a transform moves.
  const moving = ancestorsOf(root).find(
    (each) => turnOf(each) || getComputedStyle(each).translate !== 'none',
  );
  const origin = framerOf(root)(moving?.getBoundingClientRect() ?? new DOMRect());
  // A browser that emulates a screen puts a canvas on whole CSS pixels, so those are better still.
  const grid = pixelRatio === Math.round(devicePixelRatio) ? 1 : pixelRatio;
  const span = (from: number, to: number, start: number) => {
    const offset = round((-start * grid) % 1);
    const first = Math.floor(from * grid + offset) - MARGIN;
    return [
      (first - offset) / grid,
      (Math.ceil(to * grid + offset) + MARGIN - first) / grid,
    ] as const;
  };
  const [left, width] = span(shown.left, shown.right, origin.x);
  const [top, height] = span(shown.top, shown.bottom, origin.y);
  return { left, top, width, height, pixelRatio };
}
