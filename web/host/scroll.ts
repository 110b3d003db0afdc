// How far an element has travelled through whatever scrolls it.
import { ancestorsOf, boundsOf, hold } from '../common/dom.ts';

export type Travel = [top: number, windowHeight: number, scrolled: number, sectionHeight: number];

/** In CSS pixels: its top in the scroller's window, as if nothing pinned it; that window's height; and
 * how far it has been scrolled; and a section's own height. */
export function travelOf(element: Element, isSection = false): Travel {
  const { documentElement, scrollingElement } = element.ownerDocument;
  // Unlike innerHeight, this stays as it is while a phone's toolbar slides away.
  const stableHeight = (scrollingElement ?? documentElement).clientHeight;
  let [windowTop, windowHeight, scrolled] = [0, stableHeight, 0];
  const unpinning: Animation[] = [];
  let found = false;
  for (const each of ancestorsOf(element)) {
    const { position, overflowY, transform } = getComputedStyle(each);
    if (position === 'sticky') unpinning.push(hold(each, { top: '-1e7px' }));
    if (found) continue;
    // Smooth-scrolling libraries move all the page's content by a transform.
    if (each.clientHeight > innerHeight) scrolled -= new DOMMatrix(transform).f;
    scrolled += each.scrollTop;
    const scrolls =
      /auto|scroll/.test(overflowY) &&
      each.scrollHeight > each.clientHeight + (isSection ? 0 : element.clientHeight);
    found =
      scrolls &&
      each !== documentElement &&
      each !== scrollingElement &&
      each.clientHeight <= innerHeight;
    if (found) [windowTop, windowHeight] = [each.getBoundingClientRect().top, each.clientHeight];
  }
  const { top, height } = boundsOf(element);
  for (const animation of unpinning) animation.cancel();
  return [top - windowTop, windowHeight, scrolled, isSection ? height : 0];
}
