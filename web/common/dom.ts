// Where an element lies, whatever shadow roots and transforms are around it.
import type { ClientPoint } from './types.ts';

/** The element, and then those within which it is drawn. */
export function ancestorsOf(element: Element | null | undefined): Element[] {
  const parent =
    element?.assignedSlot ??
    element?.parentElement ??
    (element?.parentNode as ShadowRoot | null)?.host;
  return element ? [element, ...ancestorsOf(parent)] : [];
}

/** From the element's CSS pixels to the window's, without any translation. Depth is ignored. */
export function transformOf(element: Element): DOMMatrix {
  let all = new DOMMatrix().scale(element.currentCSSZoom ?? 1);
  for (const each of ancestorsOf(element)) {
    const { rotate = 'none', scale = 'none', transform } = getComputedStyle(each);
    if (!transform || rotate + scale + transform === 'nonenonenone') continue;
    const axis = rotate.split(' ');
    const own = new DOMMatrix(
      [
        rotate !== 'none' &&
          (axis.length > 2
            ? `rotate3d(${axis})`
            : `rotate${axis[1] ? axis[0] : ''}(${axis.at(-1)})`),
        scale !== 'none' && `scale(${scale.split(' ').slice(0, 2)})`,
        transform !== 'none' && transform,
      ]
        .filter(Boolean)
        .join(' '),
    );
    all = new DOMMatrix([own.a, own.b, own.c, own.d, 0, 0]).multiply(all);
  }
  return all;
}

/** How much a transform enlarges, along the axis that it enlarges most. */
export const scaleOf = ({ a, b, c, d }: DOMMatrix): number =>
  Math.max(Math.hypot(a, b), Math.hypot(c, d));

/** The one point of a box that its bounds still tell after any such transform. */
export const centreOf = ({ left, top, width, height }: DOMRect): ClientPoint => ({
  clientX: left + width / 2,
  clientY: top + height / 2,
});

/** A point of the window, in an element's own pixels from its centre. */
export function localPoint(element: Element, { clientX, clientY }: ClientPoint): DOMPoint {
  const centre = centreOf(element.getBoundingClientRect());
  return transformOf(element)
    .inverse()
    .transformPoint({ x: clientX - centre.clientX, y: clientY - centre.clientY });
}

/** An inline's own bounds are only its strip of the line, however tall a picture in it is. */
export function boundsOf(element: Element): DOMRect {
  if (!element.shadowRoot || !isInline(element)) return element.getBoundingClientRect();
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

export const isInline = (element: Element): boolean =>
  /^(inline|contents)$/.test(getComputedStyle(element).display);

export const pixelsIn = (length: string): number => Number.parseFloat(length) || 0;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  css = '',
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.style.cssText = css;
  return element;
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

/** Calls back, until the signal, whenever nodes or their attributes change. */
export function watchMutations(
  nodes: Node[],
  options: MutationObserverInit,
  signal: AbortSignal,
  changed: (records: MutationRecord[]) => void,
): void {
  const observer = new MutationObserver(changed);
  for (const node of nodes) observer.observe(node, options);
  signal.addEventListener('abort', () => observer.disconnect());
}
