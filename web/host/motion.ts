// Notices an element moving in the window, which has no event of its own: a page may scroll by
// transform, or slide it about with an animation.
import { ancestorsOf, watchMutations } from '../common/dom.ts';

/** Frames without a move, after which it stops looking. */
const PATIENCE = 10;

export function watchMotion(element: Element, signal: AbortSignal, moved: () => unknown): void {
  let [framesLeft, last] = [0, ''];
  const look = () => {
    if (signal.aborted) return;
    const now = JSON.stringify(element.getBoundingClientRect());
    if (now !== last && moved() !== false) framesLeft = PATIENCE;
    last = now;
    if (--framesLeft > 0) requestAnimationFrame(look);
  };
  const wake = () => {
    // Whoever has no use for it now says so, and costs no frames.
    if (moved() === false) return;
    if (framesLeft <= 0) requestAnimationFrame(look);
    framesLeft = PATIENCE;
  };
  for (const type of ['scroll', 'resize', 'transitionrun', 'animationstart'])
    addEventListener(type, wake, { signal, passive: true, capture: true });
  watchMutations(ancestorsOf(element), { attributes: true }, signal, wake);
}
