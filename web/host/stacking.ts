// Keeps the content's place in the stack. A mask lifts it to where positioned boxes are painted, and the
// canvas is painted after it. Whatever lay over the content must still lie over both.
import { ancestorsOf, hold, isBox, isElement, pixelsIn } from '../common/dom.ts';
import { childrenOf, isGrouped, isInTopLayer, radiiOf } from '../common/painting.ts';
import { pseudoStylesOf } from '../content/subject.ts';

/** Its z-index, or nothing if it is painted with the ordinary flow, under all that has one of 0. */
function levelOf(style: CSSStyleDeclaration, parent: Element | undefined): number | undefined {
  const isItem = !!parent && /flex|grid/.test(getComputedStyle(parent).display);
  if (style.position !== 'static' || (isItem && style.zIndex !== 'auto'))
    return pixelsIn(style.zIndex);
  return isGrouped(style) ? 0 : undefined;
}

const levelIn = (ancestors: Element[], index: number) =>
  levelOf(getComputedStyle(ancestors[index] as Element), ancestors[index + 1]);

/** A box that is painted as one, near the content. */
interface Neighbour {
  element: Element;
  pseudo?: string;
  level: number | undefined;
  isStatic: boolean;
  /** In the order of the markup. */
  followsContent: boolean;
  followsLayer: boolean;
}

/** Pixels by which two boxes may meet, and still not count as lying on each other. */
const GRAZE = 2;

/** What overlaps the content within `scope`, or may come to by scrolling. */
function neighboursOf(content: Element, layer: Element, scope: Element): Neighbour[] {
  const path = new Set(ancestorsOf(content));
  const own = content.getBoundingClientRect();
  const found: Neighbour[] = [];
  let [followsContent, followsLayer] = [false, false];
  const note = (element: Element, style: CSSStyleDeclaration, level?: number, pseudo?: string) =>
    found.push({
      element,
      pseudo,
      level,
      isStatic: style.position === 'static',
      followsContent,
      followsLayer,
    });
  const noteMark = (element: Element, wanted: string) => {
    for (const [name, style] of pseudoStylesOf(element))
      if (name === wanted && style.position !== 'static')
        note(element, style, pixelsIn(style.zIndex), name);
  };
  const visit = (element: Element, parent?: Element) => {
    if (element === content) followsContent = true;
    else if (path.has(element)) {
      noteMark(element, '::before');
      for (const child of childrenOf(element)) if (isElement(child)) visit(child, element);
      followsLayer ||= element === ancestorsOf(layer)[1];
      noteMark(element, '::after');
    } else {
      const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
      const overlaps =
        Math.min(box.right, own.right) - Math.max(box.left, own.left) > GRAZE &&
        Math.min(box.bottom, own.bottom) - Math.max(box.top, own.top) > GRAZE;
      const isPinned = /fixed|sticky/.test(style.position);
      const mayHoldMore = box.height === 0 && style.display !== 'none';
      const level = overlaps || isPinned ? levelOf(style, parent) : undefined;
      if (level !== undefined || (overlaps && followsContent)) note(element, style, level);
      else if (overlaps || mayHoldMore)
        for (const child of childrenOf(element)) if (isElement(child)) visit(child, element);
    }
    followsLayer ||= element.nextElementSibling === layer;
  };
  visit(scope);
  return found;
}

/** Call before the content is masked. `inner` is the highest level of its parts, such as a menu, which a
 * mask would trap. Returns the level that the canvas needs, and holds that keep the rest in order. Most
 * often there are none. */
export function keepOrder(
  content: Element,
  layer: Element,
  inner: number,
): [level: number, Animation[]] {
  const [ancestors, shared] = [ancestorsOf(content), ancestorsOf(layer)];
  const apart = ancestors.findIndex((each) => shared.includes(each));
  // Of the content and the ancestors that the layer is not in, the outermost decides.
  const own = ancestors
    .slice(0, apart)
    .map((_, index) => levelIn(ancestors, index))
    .reduce((inner, outer) => outer || (inner ?? outer));
  const scope =
    ancestors.find((_, index) => index >= apart && levelIn(ancestors, index) !== undefined) ??
    content.ownerDocument.documentElement;
  const over = neighboursOf(content, layer, scope).filter(({ level, followsContent }) =>
    level === undefined || own === undefined
      ? own === undefined && (level ?? 0) >= 0
      : level > own || (level === own && followsContent),
  );
  const wouldSink = over.some(
    ({ level, followsLayer }) => level === undefined || (level === (own ?? 0) && !followsLayer),
  );
  const rise = getComputedStyle(content).position === 'static' ? 0 : inner;
  const raise = ({ element, pseudo, level = 0, isStatic }: Neighbour) =>
    hold(element, { zIndex: level + rise + 1, ...(isStatic && { position: 'relative' }) }, pseudo);
  const holds = wouldSink || rise ? over.map(raise) : [];
  return rise ? [rise, [...holds, hold(content, { zIndex: rise })]] : [own ?? 0, holds];
}

/** What the content's ancestors do to it, where they cannot do it to the layer. */
export function effectsOn(content: Element, layer: Element) {
  const shared = ancestorsOf(layer);
  const look = { position: '', opacity: 1, filter: '', mixBlendMode: '' };
  for (const each of ancestorsOf(content).filter((each) => !shared.includes(each))) {
    const { position, opacity, filter, mixBlendMode } = getComputedStyle(each);
    if (position === 'fixed' || position === 'sticky') look.position = 'fixed';
    if (mixBlendMode !== 'normal') look.mixBlendMode = mixBlendMode;
    // The copy has the content's own.
    if (each === content) continue;
    look.opacity *= pixelsIn(opacity);
    if (filter !== 'none') look.filter += ` ${filter}`;
  }
  return look;
}

/** The first of them, and then each that the one before it is laid out in. */
function containersOf(element: Element): Element[] {
  let skipping = '';
  return ancestorsOf(element).filter((each) => {
    const { position, transform, filter } = getComputedStyle(each);
    const contains =
      transform !== 'none' ||
      filter !== 'none' ||
      (skipping === 'absolute' && position !== 'static');
    if (skipping === 'all' || (skipping && !contains)) return false;
    skipping = isInTopLayer(each) ? 'all' : /absolute|fixed/.test(position) ? position : '';
    return true;
  });
}

/** The ancestors that clip it. */
export const clippersOf = (element: Element): Element[] =>
  containersOf(element)
    .slice(1)
    .filter(
      (each) =>
        isBox(each) && !each.matches('html, body') && getComputedStyle(each).overflow !== 'visible',
    );

/** The part of the window to which they clip the content, where they do not clip the anchor. */
export function clipOn(content: Element, anchor: Element) {
  const shared = containersOf(anchor);
  const clips = clippersOf(content)
    .filter((each) => !shared.includes(each))
    .map((each) => ({ style: getComputedStyle(each), box: each.getBoundingClientRect() }));
  if (clips.length === 0) return undefined;
  const sides = (name: 'left' | 'top' | 'right' | 'bottom') => clips.map(({ box }) => box[name]);
  const round = clips.find(({ style }) => /[1-9]/.test(style.borderRadius));
  return {
    left: Math.max(...sides('left')),
    top: Math.max(...sides('top')),
    right: Math.min(...sides('right')),
    bottom: Math.min(...sides('bottom')),
    radii: round ? radiiOf(round.style, round.box.width, round.box.height) : [{ x: 0, y: 0 }],
  };
}
