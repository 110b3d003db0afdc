// The element's size, and whether anyone can see it.
import type { Placement } from '../common/types.ts';

const LOAD_AHEAD = '400px';
/** The share of the element, or of the window if that is smaller, that counts as in full view. */
const MOSTLY = 0.4;

function visibilityOf({
  isIntersecting,
  intersectionRatio,
  intersectionRect,
}: IntersectionObserverEntry): Placement['visibility'] {
  if (!isIntersecting) return 'none';
  const mostly = intersectionRatio >= MOSTLY || intersectionRect.height >= MOSTLY * innerHeight;
  return mostly ? 'full' : 'partial';
}

export class Viewport {
  /** Whether it has ever been close enough to the screen to load, or has been asked to. */
  near = false;
  readonly #frame: HTMLElement;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #visibility: Placement['visibility'] = 'none';

  constructor(frame: HTMLElement) {
    this.#frame = frame;
  }

  watch(signal: AbortSignal, changed: () => void): void {
    const approach = new IntersectionObserver(
      (entries) => {
        this.near ||= entries.some((entry) => entry.isIntersecting);
        changed();
      },
      { rootMargin: LOAD_AHEAD },
    );
    const sight = new IntersectionObserver(
      (entries) => {
        for (const entry of entries) this.#visibility = visibilityOf(entry);
        changed();
      },
      { threshold: [0, 0.1, 0.2, 0.3, MOSTLY] },
    );
    for (const observer of [approach, sight, new ResizeObserver(changed)]) {
      observer.observe(this.#frame);
      signal.addEventListener('abort', () => observer.disconnect());
    }

    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [changed, watchPixelRatio])
        query.addEventListener('change', listener, { signal, once: true });
    };
    watchPixelRatio();
    addEventListener('resize', changed, { signal });
    this.#reducedMotion.addEventListener('change', changed, { signal });
    document.addEventListener('visibilitychange', changed, { signal });
  }

  measure(): Placement {
    // The computed size is the content box's, with fractions and without CSS transforms.
    const style = getComputedStyle(this.#frame);
    return {
      width: Number.parseFloat(style.width) || 0,
      height: Number.parseFloat(style.height) || 0,
      pixelRatio: devicePixelRatio * (this.#frame.currentCSSZoom ?? 1),
      visibility: document.hidden ? 'none' : this.#visibility,
      reducedMotion: this.#reducedMotion.matches,
    };
  }
}
