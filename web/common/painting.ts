// How the browser paints an element.
import { isElement, isOurs, LAYER, pixelsIn } from './dom.ts';

/** The elements and text that are drawn directly within it. */
export function* childrenOf(element: Element): Generator<Element | Text> {
  const assigned = (element as HTMLSlotElement).assignedNodes?.() ?? [];
  for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes)
    if (child.nodeType === Node.TEXT_NODE) yield child as Text;
    else if (isElement(child) && child.localName === 'slot') yield* childrenOf(child);
    else if (isElement(child) && !isOurs(child)) yield child;
}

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

/** The radii of an element's corners, from the top left, for a box of this size. */
export const radiiOf = (style: CSSStyleDeclaration, width: number, height: number) =>
  ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [x = '', y = x] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    const length = (text: string, whole: number) =>
      pixelsIn(text) * (text.endsWith('%') ? whole / 100 : 1);
    return { x: length(x, width), y: length(y, height) };
  });

export const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

/** Puts a node on the page, unseen, where fonts and styles can be measured. Returns its way out. */
export function lodge(node: Node): () => void {
  const host = document.createElement(LAYER);
  host.style.cssText =
    'all: initial; position: absolute; top: 0; contain: strict; visibility: hidden; white-space: pre';
  host.attachShadow({ mode: 'closed' }).append(node);
  document.documentElement.append(host);
  return () => host.remove();
}
