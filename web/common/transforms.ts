// Between the window and an element's own pixels, whatever transforms are around it.
import { ancestorsOf, boundsOf } from './dom.ts';
import type { ClientPoint } from './types.ts';

/** What an element's own transforms do, without any translation. Depth is ignored. */
export function turnOf(element: Element): DOMMatrix | undefined {
  const { rotate = 'none', scale = 'none', transform } = getComputedStyle(element);
  if (!transform || rotate + scale + transform === 'nonenonenone') return undefined;
  const axis = rotate.split(' ');
  const { a, b, c, d } = new DOMMatrix(
    [
      rotate !== 'none' &&
        (axis.length > 2 ? `rotate3d(${axis})` : `rotate${axis[1] ? axis[0] : ''}(${axis.at(-1)})`),
      scale !== 'none' && `scale(${scale.split(' ').slice(0, 2)})`,
      transform !== 'none' && transform,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return new DOMMatrix([a, b, c, d, 0, 0]);
}

/** The same, from the element's CSS pixels all the way to the window's. */
export const transformOf = (element: Element): DOMMatrix =>
  ancestorsOf(element).reduce(
    (all, each) => turnOf(each)?.multiply(all) ?? all,
    new DOMMatrix().scale(element.currentCSSZoom ?? 1),
  );

/** How much a transform enlarges, along the axis that it enlarges most. */
export const scaleOf = ({ a, b, c, d }: DOMMatrix): number =>
  Math.max(Math.hypot(a, b), Math.hypot(c, d));

/** The one point of a box that its bounds still tell after any such transform. */
export const centreOf = ({ left, top, width, height }: DOMRect): ClientPoint => ({
  clientX: left + width / 2,
  clientY: top + height / 2,
});

/** A point of the window, in an element's own pixels from its centre. */
export function localPoint(
  element: Element,
  { clientX, clientY }: ClientPoint,
  bounds = boundsOf(element),
): DOMPoint {
  const centre = centreOf(bounds);
  return transformOf(element)
    .inverse()
    .transformPoint({ x: clientX - centre.clientX, y: clientY - centre.clientY });
}
