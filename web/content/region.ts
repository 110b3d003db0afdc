// The part of the page that a copy of some content covers, and how many pixels it has.
import { ancestorsOf, centreOf, scaleOf, transformOf } from '../common/dom.ts';
import type { Region } from '../common/types.ts';
import type { Frame } from './items.ts';

/** A frame, the room that it needs around it, and what clips it. */
export type Extent = [Frame, number, Frame[]];

/** Layouts differ by less than this for no reason. */
export const round = (value: number): number => Math.round(value * 256) / 256;

function spanOf(
  { x, y, width, height, turn }: Frame,
  axis: number,
  room: number,
): [number, number] {
  const size = turn ? Math.hypot(width, height) * Math.hypot(...turn) : axis ? height : width;
  const centre = axis ? y : x;
  return [centre - size / 2 - room, centre + size / 2 + room];
}

/** Where an element's centre is, on the pixels that it is first drawn on: the window's, or those of an
 * ancestor that a transform moves. */
function placeInLayer(element: Element, toWindow: DOMMatrix): number[] {
  const moving = ancestorsOf(element).find((each) => {
    const { transform, translate, rotate, scale } = getComputedStyle(each);
    return [transform, translate, rotate, scale].some((value) => value !== 'none');
  });
  const { left, top, right, bottom } = moving?.getBoundingClientRect() ?? new DOMRect();
  const { clientX, clientY } = centreOf(element.getBoundingClientRect());
  const from = (x: number, y: number) =>
    toWindow.inverse().transformPoint({ x: clientX - x, y: clientY - y });
  const [one, other] = [from(left, top), from(right, bottom)];
  return [Math.max(one.x, other.x), Math.max(one.y, other.y)];
}

/** The box that holds all of it, on the grid of the screen's own pixels wherever that can be. */
export function regionOf(root: Element, extents: Extent[]): Region | undefined {
  const seen = extents
    .map(([frame, room, clips]) =>
      [0, 1].map((axis) => {
        const spans = [spanOf(frame, axis, room), ...clips.map((clip) => spanOf(clip, axis, 0))];
        return [Math.max(...spans.map(([from]) => from)), Math.min(...spans.map(([, to]) => to))];
      }),
    )
    .filter((spans) => spans.every(([from = 0, to = 0]) => from < to));
  if (seen.length === 0) return undefined;
  const bounds = [0, 1].map((axis) => seen.flatMap((spans) => spans[axis] ?? []));
  const toWindow = transformOf(root);
  const longest = Math.max(...bounds.map((edges) => Math.max(...edges) - Math.min(...edges)));
  const area = bounds.reduce(
    (product, edges) => product * (Math.max(...edges) - Math.min(...edges)),
    1,
  );
  const pixelRatio = Math.min(
    devicePixelRatio * (round(scaleOf(toWindow)) || 1),
    4000 / longest,
    Math.sqrt(8e6 / area),
  );
  const place = placeInLayer(root, toWindow);
  // A browser that emulates a screen puts a canvas on whole CSS pixels, so those are better still.
  const grid = pixelRatio === Math.round(devicePixelRatio) ? 1 : pixelRatio;
  const [left = 0, width = 0, top = 0, height = 0] = bounds.flatMap((edges, axis) => {
    const centre = round(((place[axis] ?? 0) * grid) % 1);
    const [first, last] = [
      Math.floor(Math.min(...edges) * grid + centre) - 4,
      Math.ceil(Math.max(...edges) * grid + centre) + 4,
    ];
    return [(first - centre) / grid, (last - first) / grid];
  });
  return { left, top, width, height, pixelRatio };
}
