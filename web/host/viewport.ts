// Whether anyone can see an element, and when its size may have changed.
import { ancestorsOf } from '../common/dom.ts';
import type { Measures } from '../common/types.ts';

const LOAD_AHEAD = '400px';
/** The share of the element, or of the window if that is smaller, that counts as in full view. */
const MOSTLY = 0.4;

export class Viewport {
  /** Whether it has ever been close enough to the screen to load, or has been asked to. */
  due = false;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #near = new Set<Element>();
  #sight: IntersectionObserverEntry | undefined;
  #printing = false;

  watch(target: Element, signal: AbortSignal, changed: () => void): void {
    this.#near.clear();
    this.#sight = undefined;
    const approach = new IntersectionObserver(
      (entries) => {
        for (const entry of entries)
          this.#near[entry.isIntersecting ? 'add' : 'delete'](entry.target);
        this.due ||= this.#near.size > 0;
        changed();
      },
      { rootMargin: LOAD_AHEAD, scrollMargin: LOAD_AHEAD } as IntersectionObserverInit,
    );
    const sight = new IntersectionObserver(
      (entries) => {
        this.#sight = entries.at(-1);
        changed();
      },
      { threshold: [0, 0.1, 0.2, 0.3, MOSTLY] },
    );
    const size = new ResizeObserver(changed);
    for (const observer of [approach, sight, size]) {
      observer.observe(target);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    const ancestors = ancestorsOf(target);
    // An inline has no size to observe, but reflows with its block.
    size.observe(
      ancestors.find((each) => !/^(inline|contents)$/.test(getComputedStyle(each).display)) ??
        target,
    );
    // Observers can stay quiet while the compositor slides a marquee, so all of one counts as near.
    const watchTrack = () => {
      for (const each of ancestors)
        if (
          each
            .getAnimations()
            .some(
              (animation) => animation.effect?.getTiming().iterations === Number.POSITIVE_INFINITY,
            )
        )
          approach.observe(each);
    };
    watchTrack();
    addEventListener('animationstart', watchTrack, { signal, capture: true });

    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [changed, watchPixelRatio])
        query.addEventListener('change', listener, { signal, once: true });
    };
    watchPixelRatio();
    addEventListener('resize', changed, { signal });
    // A transform changes how many pixels it needs.
    for (const type of ['transitionend', 'animationend'])
      addEventListener(type, (event) => ancestors.includes(event.target as Element) && changed(), {
        signal,
        capture: true,
      });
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

  /** On paper every logo is seen, and is whole. */
  measure(): Pick<Measures, 'visibility' | 'reducedMotion'> {
    const { isIntersecting, intersectionRatio = 0, intersectionRect } = this.#sight ?? {};
    const mostly =
      intersectionRatio >= MOSTLY || (intersectionRect?.height ?? 0) >= MOSTLY * innerHeight;
    const onScreen = isIntersecting
      ? mostly
        ? 'full'
        : 'partial'
      : this.#near.size > 0
        ? 'near'
        : 'none';
    return {
      visibility: this.#printing ? 'partial' : document.hidden ? 'none' : onScreen,
      reducedMotion: this.#printing || this.#reducedMotion.matches,
    };
  }
}
