// Where an element lies, whatever shadow roots and transforms are around it, and how to touch a page lightly.
import type { ClientPoint } from './types.ts';

/** The element, and then those within which it is drawn. */
export function ancestorsOf(element: Element | null | undefined): Element[] {
  const all = [];
  for (let each = element; each; ) {
    all.push(each);
    each = each.assignedSlot ?? each.parentElement ?? (each.parentNode as ShadowRoot | null)?.host;
  }
  return all;
}

/** The only element that we ever add to a page. */
export const LAYER = 'logo-dissolve-layer';

export const isOurs = (node: Node): boolean => (node as Element).localName === LAYER;

/** By its type, because a node that was made in a frame is no instance of this window's classes. */
export const isElement = (node: Node | null | undefined): node is Element =>
  node?.nodeType === Node.ELEMENT_NODE;

/** The elements and text that are drawn directly within it. */
export function* childrenOf(element: Element): Generator<Element | Text> {
  const assigned = (element as HTMLSlotElement).assignedNodes?.() ?? [];
  for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes)
    if (child.nodeType === Node.TEXT_NODE) yield child as Text;
    else if (isElement(child) && child.localName === 'slot') yield* childrenOf(child);
    else if (isElement(child) && !isOurs(child)) yield child;
}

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

export const isInline = (element: Element): boolean =>
  /^(inline|contents)$/.test(getComputedStyle(element).display);

const REPLACED = /^(img|svg|video|canvas|iframe|object|embed)$/;

export const isReplaced = (element: Element): boolean => REPLACED.test(element.localName);

/** Whether it is laid out as one rectangle, and not along lines. */
export const isBox = (element: Element): boolean => isReplaced(element) || !isInline(element);

/** A dialog or popover, which is painted over the whole page whatever its ancestors are. */
export const isInTopLayer = (element: Element): boolean => element.matches(':modal, [popover]');

const GROUPING = 'transform translate rotate scale filter backdrop-filter clip-path mask-image';

/** Whether its effects make it a stacking context, whatever its position. */
export const isGrouped = (style: CSSStyleDeclaration): boolean =>
  style.opacity !== '1' ||
  style.isolation !== 'auto' ||
  style.mixBlendMode !== 'normal' ||
  /transform|opacity/.test(style.willChange) ||
  GROUPING.split(' ').some((name) => (style.getPropertyValue(name) || 'none') !== 'none');

export function boundsAround(rects: Iterable<DOMRect>): DOMRect {
  let [left, top, right, bottom] = [1e9, 1e9, -1e9, -1e9];
  for (const rect of rects) {
    if (!(rect.width > 0 && rect.height > 0)) continue;
    [left, top] = [Math.min(left, rect.left), Math.min(top, rect.top)];
    [right, bottom] = [Math.max(right, rect.right), Math.max(bottom, rect.bottom)];
  }
  return left < right ? new DOMRect(left, top, right - left, bottom - top) : new DOMRect();
}

/** Each range that a document has makes its edits slower, so there is one. */
let range: Range | undefined;

/** The rectangles of what a node holds, or of a part of its text. */
export function rectsIn(node: Node, part?: [start: number, end: number]): DOMRect[] {
  range ??= new Range();
  range.selectNodeContents(node);
  if (part) {
    range.setEnd(node, part[1]);
    range.setStart(node, part[0]);
  }
  return [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
}

/** An inline's own bounds are only its strip of the line, however tall a picture in it is. */
export function boundsOf(element: Element): DOMRect {
  const own = element.getBoundingClientRect();
  if (isBox(element)) return own;
  const inner = [...element.children].filter((child) => !isOurs(child)).map(boundsOf);
  return boundsAround([own, ...inner, ...(own.width > 0 ? [] : rectsIn(element))]);
}

/** The radii of an element's corners, from the top left, for a box of this size. */
export const radiiOf = (style: CSSStyleDeclaration, width: number, height: number) =>
  ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [x = '', y = x] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    const length = (text: string, whole: number) =>
      pixelsIn(text) * (text.endsWith('%') ? whole / 100 : 1);
    return { x: length(x, width), y: length(y, height) };
  });

export const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export const pixelsIn = (length: string): number => Number.parseFloat(length) || 0;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> | { style: string } = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Gives an element a style until the result is cancelled. That edits no attribute, so frameworks see
 * no change; and it has finished from the start, so nothing waits for it. */
export const hold = (element: Element, style: Keyframe, pseudoElement?: string): Animation =>
  element.animate([style, style], { fill: 'both', pseudoElement });

/** Puts a node on the page, unseen, where fonts and styles can be measured. Returns its way out. */
export function lodge(node: Node): () => void {
  const host = document.createElement(LAYER);
  host.style.cssText =
    'all: initial; position: absolute; top: 0; contain: strict; visibility: hidden; white-space: pre';
  host.attachShadow({ mode: 'closed' }).append(node);
  document.documentElement.append(host);
  return () => host.remove();
}

/** Styles are constructed, because a strict Content Security Policy forbids <style>. A sheet belongs to
 * one document, and is dropped when its element moves to another. */
export function restyle(root: ShadowRoot, rules: string): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const [sheet = new view.CSSStyleSheet()] = root.adoptedStyleSheets;
  sheet.replaceSync(rules);
  root.adoptedStyleSheets = [sheet];
}

const isOurDoing = ({ target, type, addedNodes, removedNodes }: MutationRecord): boolean =>
  isOurs(target) || (type === 'childList' && [...addedNodes, ...removedNodes].every(isOurs));

export const ANY_CHANGE = { subtree: true, childList: true, characterData: true, attributes: true };

/** Calls back, until the signal, whenever the page changes nodes or their attributes. */
export function watchMutations(
  nodes: Node[],
  options: MutationObserverInit,
  signal: AbortSignal,
  changed: (records: MutationRecord[]) => void,
): void {
  const observer = new MutationObserver((records) => records.every(isOurDoing) || changed(records));
  for (const node of nodes) observer.observe(node, options);
  signal.addEventListener('abort', () => observer.disconnect());
}
