// Which elements stand for some content. A mask cannot follow an inline over several lines, so the best is the smallest box that
// shows all of the content and nothing else.
import { ancestorsOf, boundsOf, isBox, isElement, isReplaced } from '../common/dom.ts';
import { childrenOf } from '../common/painting.ts';
import { paintsText } from './images.ts';

export interface Subject {
  /** It holds all of the content, and lengths count from its centre. */
  root: Element;
  /** The root is a wrapper, whose own box is no part of the content. */
  childrenOnly: boolean;
  /** Together they are the content. There are none if it shares lines with other things. */
  boxes: Element[];
}

/** Each has a mask of its own. */
const MOST_BOXES = 16;

export const isClear = (colour: string): boolean => /(^rgba\(.*, |\/ )0\)$/.test(colour);

export const pseudoStylesOf = (element: Element): [string, CSSStyleDeclaration][] =>
  ['::before', '::after']
    .map((name): [string, CSSStyleDeclaration] => [name, getComputedStyle(element, name)])
    .filter(([, { content, display }]) => !/^(none|normal|)$/.test(content) && display !== 'none');

/** Whether it has a background, an edge or a mark of its own. */
export const isDecorated = (element: Element, style = getComputedStyle(element)): boolean =>
  !isClear(style.backgroundColor) ||
  /[1-9]/.test(style.borderWidth) ||
  (style.display === 'list-item' && style.listStyleType !== 'none') ||
  [style.backgroundImage, style.boxShadow, style.outlineStyle].some((value) => value !== 'none') ||
  element.matches('input, select, textarea, progress, meter') ||
  pseudoStylesOf(element).length > 0;

/** The element after which all of the content has been painted. */
export const lastOf = ({ boxes, root }: Subject): Element => boxes.at(-1) ?? root;

/** Whether it changes what lies behind it, which a mask on any ancestor would keep from it. */
export const looksBehind = ({ mixBlendMode, backdropFilter }: CSSStyleDeclaration): boolean =>
  mixBlendMode !== 'normal' || (backdropFilter ?? 'none') !== 'none';

/** A mask would flatten it. */
export const hasDepth = ({ transformStyle }: CSSStyleDeclaration): boolean =>
  transformStyle === 'preserve-3d';

/** Whether it shows nothing but its children. */
const isBare = (element: Element): boolean => !isReplaced(element) && !isDecorated(element);

/** Up to `most` of the children that take any room. */
function shownChildren(element: Element, most: number): (Element | Text)[] {
  const shown = [];
  for (const child of childrenOf(element)) {
    if (isElement(child) ? boundsOf(child).width > 0 : child.data.trim()) shown.push(child);
    if (shown.length === most) break;
  }
  return shown;
}

/** One that clips is kept, or it would cut the dust off too. */
function innermost(element: Element, isWrapper = false): Element {
  const [child, other] = shownChildren(element, 2);
  const isOnlyAround =
    isElement(child) &&
    !other &&
    !hasDepth(getComputedStyle(child)) &&
    (isWrapper || (isBare(element) && getComputedStyle(element).overflow === 'visible'));
  return isOnlyAround ? innermost(child) : element;
}

/** The box around an inline, if that has nothing else to show. */
function boxAround(inline: Element): Element | undefined {
  if (looksBehind(getComputedStyle(inline))) return undefined;
  for (const each of ancestorsOf(inline).slice(1)) {
    if (each.localName === 'slot') continue;
    if (each.localName === 'body' || !isBare(each) || shownChildren(each, 2)[1]) break;
    if (isBox(each)) return each;
  }
  return undefined;
}

/** The boxes that are all of an element's children, if a few are. */
function boxesIn(element: Element): Element[] {
  const children = shownChildren(element, MOST_BOXES + 1);
  const parts = children.map((child) => (isElement(child) ? boxesOf(innermost(child)) : []));
  const boxes = parts.flat();
  return parts.every(({ length }) => length > 0) && boxes.length <= MOST_BOXES ? boxes : [];
}

/** A box stands for itself, unless its parts need to see the page behind it. */
function boxesOf(element: Element): Element[] {
  const isSplit =
    isBare(element) &&
    (!isBox(element) ||
      [...element.querySelectorAll('*')].some((each) => looksBehind(getComputedStyle(each))));
  const parts = isSplit ? boxesIn(element) : [];
  return parts.length === 0 && isBox(element) ? [element] : parts;
}

/** A gradient in letters, a part of an SVG and a face of a 3D scene go only with all that shares them. */
function wholeOf(target: Element): Element | undefined {
  const ancestors = ancestorsOf(target);
  const shared = ancestors.findLast(
    (each) => each.localName === 'svg' || paintsText(getComputedStyle(each)),
  );
  const flat = ancestors.find(
    (each) => each.localName !== 'slot' && !hasDepth(getComputedStyle(each)),
  );
  return shared ?? (flat === target ? undefined : flat);
}

export function subjectOf(target: Element, isWrapper: boolean): Subject {
  const whole = wholeOf(target);
  const root = innermost(whole ?? target, isWrapper && !whole);
  const childrenOnly = isWrapper && root === target && !whole;
  const box = childrenOnly && !isBare(root) ? undefined : isBox(root) ? root : boxAround(root);
  return box
    ? { root: box, childrenOnly: false, boxes: boxesOf(box) }
    : { root, childrenOnly, boxes: childrenOnly ? boxesIn(root) : boxesOf(root) };
}
