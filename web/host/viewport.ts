// Whether anyone can see an element, and when its size may have changed.
import { ancestorsOf, isBox, isElement, reducedMotion, watchMutations } from '../common/dom.ts';
import type { Measures } from '../common/types.ts';

const LOAD_AHEAD = '400px';
/** The share of the element, or of the window if that is smaller, that counts as in full view. */
const MOSTLY = 0.4;
/** Milliseconds after which less will do, because a page may never show more of it. */
const LONG_GLIMPSE = 2000;

const blockOf = (element: Element): Element => ancestorsOf(element).find(isBox) ?? element;

export function watchSize(target: Element, signal: AbortSignal, changed: () => void): void {
  // An inline has no size to observe, but reflows with its block.
  const size = new ResizeObserver(changed);
  size.observe(blockOf(target));
  signal.addEventListener('abort', () => size.disconnect());
  const watchPixelRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [changed, watchPixelRatio])
      query.addEventListener('change', listener, { signal, once: true });
  };
  watchPixelRatio();
  addEventListener('resize', changed, { signal });
  // A transform changes how many pixels it needs.
  const ancestors = ancestorsOf(target);
  for (const type of ['transitionend', 'animationend'])
    addEventListener(type, (event) => ancestors.includes(event.target as Element) && changed(), {
      signal,
      capture: true,
    });
}

/** What to observe in an inline's place. Its pictures stick out of it, and it may have no box at all. */
function partsOf(target: Element): Element[] {
  if (isBox(target)) return [target];
  if (getComputedStyle(target).display !== 'contents')
    return [target, ...target.querySelectorAll('img, svg')];
  const hasWords = [...target.childNodes].some((node) => (node as Text).data?.trim());
  return hasWords || !target.firstElementChild
    ? [blockOf(target)]
    : [...target.children].flatMap(partsOf);
}

const isEndless = (animation: Animation): boolean =>
  animation.effect?.getTiming().iterations === Number.POSITIVE_INFINITY;

export class Viewport {
  /** Whether it has ever been close enough to the screen to load, or has been asked to. */
  due = false;
  readonly #reducedMotion = reducedMotion();
  readonly #near = new Set<Element>();
  /** Its parts that are on the screen, and whether mostly so. */
  readonly #seen = new Map<Element, boolean>();
  #printing = false;

  watch(target: Element, signal: AbortSignal, changed: () => void): void {
    this.#near.clear();
    this.#seen.clear();
    let glimpse: ReturnType<typeof setTimeout>;
    const settle = () => {
      for (const part of this.#seen.keys()) this.#seen.set(part, true);
      changed();
    };
    const approach = new IntersectionObserver(
      (entries) => {
        for (const entry of entries)
          this.#near[entry.isIntersecting ? 'add' : 'delete'](entry.target);
        this.due ||= this.isNear;
        changed();
      },
      { rootMargin: LOAD_AHEAD, scrollMargin: LOAD_AHEAD } as IntersectionObserverInit,
    );
    const sight = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting, intersectionRatio, intersectionRect } of entries) {
          const mostly =
            intersectionRatio >= MOSTLY || intersectionRect.height >= MOSTLY * innerHeight;
          if (isIntersecting) this.#seen.set(target, mostly);
          else this.#seen.delete(target);
        }
        clearTimeout(glimpse);
        if (this.#seen.size > 0 && !this.#isMostlySeen) glimpse = setTimeout(settle, LONG_GLIMPSE);
        changed();
      },
      { threshold: [0, 0.1, 0.2, 0.3, MOSTLY] },
    );
    signal.addEventListener('abort', () => {
      clearTimeout(glimpse);
      for (const observer of [approach, sight]) observer.disconnect();
    });
    const watchParts = () => {
      for (const part of partsOf(target))
        for (const observer of [approach, sight]) observer.observe(part);
    };
    watchParts();
    if (!isBox(target))
      watchMutations([target], { childList: true, subtree: true }, signal, (records) => {
        if (records.some(({ addedNodes }) => [...addedNodes].some(isElement))) watchParts();
      });
    // Observers can stay quiet while the compositor slides a marquee, so all of one counts as near.
    const ancestors = ancestorsOf(target);
    const watchTrack = (each: Element) =>
      each.getAnimations().some(isEndless) && approach.observe(each);
    ancestors.forEach(watchTrack);
    addEventListener(
      'animationstart',
      (event) => ancestors.includes(event.target as Element) && watchTrack(event.target as Element),
      { signal, capture: true },
    );

    this.#reducedMotion.addEventListener('change', changed, { signal });
    document.addEventListener('visibilitychange', changed, { signal });
    for (const type of ['beforeprint', 'afterprint'])
      addEventListener(
        type,
        () => {
          this.#printing = type === 'beforeprint';
          changed();
        },
        { signal },
      );
  }

  get isNear(): boolean {
    return this.#near.size > 0;
  }

  get #isMostlySeen(): boolean {
    return [...this.#seen.values()].includes(true);
  }

  /** On paper every logo is seen, and is whole. */
  measure(): Pick<Measures, 'visibility' | 'reducedMotion'> {
    const offScreen = this.isNear ? 'near' : 'none';
    const onScreen = this.#isMostlySeen ? 'full' : this.#seen.size > 0 ? 'partial' : offScreen;
    return {
      visibility: this.#printing ? 'partial' : document.hidden ? 'none' : onScreen,
      reducedMotion: this.#printing || this.#reducedMotion.matches,
    };
  }
}
