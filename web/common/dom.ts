// Where an element lies, whatever shadow roots are around it, and how to touch a page lightly.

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

export const isInline = (element: Element): boolean =>
  /^(inline|contents)$/.test(getComputedStyle(element).display);

const REPLACED = /^(img|svg|video|canvas|iframe|object|embed)$/;

export const isReplaced = (element: Element): boolean => REPLACED.test(element.localName);

/** Whether it is laid out as one rectangle, and not along lines. */
export const isBox = (element: Element): boolean => isReplaced(element) || !isInline(element);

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

export function isOnScreen(element: Element): boolean {
  const { top, left, bottom, right } = boundsOf(element);
  return bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
}

export const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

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
