// Finds the canvas a place in the page. Next to the content, it has the same ancestors, and so the same
// stacking, clipping and scrolling. But one more child may change what `:last-child` or `+` selects.
import { ancestorsOf } from '../common/dom.ts';
import { isInTopLayer } from '../common/painting.ts';

/** Of every property. To list them takes longer than to read them. */
let names: string[] | undefined;

/** What the page's selectors could change around a new child, or have begun to. */
function looksOf(parent: Element, watched: Element[]): string {
  const looks = watched.map((each) => {
    const style = getComputedStyle(each);
    // The bounds tell of margins, which Chromium reports otherwise after some layouts.
    names ??= [...style].filter((name) => !name.startsWith('margin'));
    const values = names.map((name) => style.getPropertyValue(name));
    return JSON.stringify([values, each.getBoundingClientRect()]);
  });
  return `${looks} ${parent.getAnimations({ subtree: true }).length}`;
}

/** Rules for every second or third child show within this many. */
const NEIGHBOURS = 3;

function neighboursOf(element: Element, parent: Element): Element[] {
  const all = [element, parent, parent.lastElementChild, element.firstElementChild];
  for (let next = element.nextElementSibling, n = 0; next && n < NEIGHBOURS; n++) {
    all.push(next);
    next = next.nextElementSibling;
  }
  return [...new Set(all)].filter((each) => !!each);
}

/** An empty inline takes no room, and scrolls and is clipped with the content. Among flex or grid
 * items it would be one, so there it leaves the flow, as it does beside content that has. */
function position(layer: HTMLElement, content: Element): void {
  const display = ancestorsOf(layer)
    .slice(1)
    .map((each) => getComputedStyle(each).display)
    .find((each) => each !== 'contents');
  const isApart =
    /flex|grid|table(?!-cell)|box/.test(display ?? '') ||
    /absolute|fixed/.test(getComputedStyle(content).position);
  // The page's rules for the content's siblings must not reach it.
  layer.style.cssText = `all: unset !important; pointer-events: none !important; position: ${isApart ? 'absolute' : 'relative'} !important`;
}

/** Puts the layer after the content, as near as it can be without changing anything. A wrapper's
 * `slot` has a place that no selector sees. */
export function seat(layer: HTMLElement, content: Element, slot?: HTMLSlotElement): void {
  const tryAt = (put: () => void) => {
    put();
    position(layer, content);
  };
  if (isInTopLayer(content)) {
    // Only another of its kind can lie over it.
    tryAt(() => content.after(Object.assign(layer, { popover: 'manual' })));
    layer.showPopover?.();
    return;
  }
  if (slot) {
    tryAt(() => slot.after(layer));
    return;
  }
  for (const each of ancestorsOf(content)) {
    const parent = each.parentElement ?? (each.parentNode as ShadowRoot).host;
    if (!parent || isInTopLayer(each)) break;
    if (each.localName === 'slot') continue;
    const watched = [content, ...neighboursOf(each, parent)];
    const before = looksOf(parent, watched);
    layer.slot = each.slot;
    for (const put of [() => each.after(layer), () => each.parentNode?.append(layer)]) {
      tryAt(put);
      const isHarmless = looksOf(parent, watched) === before;
      // A closed <details> lays out children that it does not show.
      if (isHarmless && layer.checkVisibility?.() !== false) return;
    }
    layer.remove();
  }
  // No place is without effect.
  tryAt(() => content.after(layer));
}
